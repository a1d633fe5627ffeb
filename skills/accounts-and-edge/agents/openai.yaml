interface:
  display_name: "Greenroom: accounts and edge"
  short_description: "Tokens, access, rate limits, REST and personal data"
  default_prompt: "Use $accounts-and-edge to change sign-in, access, rate limits, REST routes or account export and deletion."
