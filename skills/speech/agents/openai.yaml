interface:
  display_name: "Greenroom: speech"
  short_description: "Streaming recognition and transcript assembly"
  default_prompt: "Use $speech to change speech recognition without losing or doubling a word."
