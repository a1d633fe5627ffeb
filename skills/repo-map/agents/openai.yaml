interface:
  display_name: "Greenroom: repo map"
  short_description: "Where things are, and the rules all services share"
  default_prompt: "Use $repo-map to find where a change belongs and which rules every service shares."
