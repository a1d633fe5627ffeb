interface:
  display_name: "Greenroom: runtime and repair"
  short_description: "How a turn is made durable once, and recovered"
  default_prompt: "Use $runtime-and-repair to change how turns are claimed, archived, repaired or recovered without losing or doubling one."
