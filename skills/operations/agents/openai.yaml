interface:
  display_name: "Greenroom: operations"
  short_description: "The greenroom command, local stores and backups"
  default_prompt: "Use $operations to change the greenroom command, the local supervisor, backups or deployment."
