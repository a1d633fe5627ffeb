interface:
  display_name: "Greenroom: coaching"
  short_description: "Retries, review, demeanor, chat and the question bank"
  default_prompt: "Use $coaching to change retries, better answers, spaced review, demeanor, coach chat or the question bank."
