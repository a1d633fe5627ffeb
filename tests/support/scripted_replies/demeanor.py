def reply(request):
    has_picture = any(part["type"] == "image_url" for part in request["messages"][-1]["content"])
    return {"face": has_picture, "panic_level": 20, "seriousness_level": 90, "remark": "Look at the camera."}
