interface:
  display_name: "Greenroom: documents"
  short_description: "Uploads, parsing jobs, the library and search"
  default_prompt: "Use $documents to change how files are uploaded, read, shared or searched."
