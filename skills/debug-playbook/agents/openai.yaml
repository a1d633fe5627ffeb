interface:
  display_name: "Greenroom: debug playbook"
  short_description: "From a symptom or an error reason to its cause"
  default_prompt: "Use $debug-playbook to trace a symptom, error reason or failing test to its cause."
