interface:
  display_name: "Greenroom: interview"
  short_description: "Flow, follow-ups, scoring, preparation and reports"
  default_prompt: "Use $interview to change how an interview is prepared, judged, followed up or reported."
