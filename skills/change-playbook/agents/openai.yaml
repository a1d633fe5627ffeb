interface:
  display_name: "Greenroom: change playbook"
  short_description: "What else a change touches, and updating skills"
  default_prompt: "Use $change-playbook to work out what else a change touches, and to keep the skills true."
