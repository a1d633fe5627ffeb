interface:
  display_name: "Greenroom: examiner"
  short_description: "The local language model's download, engine and queue"
  default_prompt: "Use $examiner to change how the local language model is fetched, run or shared."
