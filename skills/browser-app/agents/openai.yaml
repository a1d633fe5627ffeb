interface:
  display_name: "Greenroom: browser app"
  short_description: "Drafts, resending and safety in the web app"
  default_prompt: "Use $browser-app to change the browser app without losing what a candidate wrote."
