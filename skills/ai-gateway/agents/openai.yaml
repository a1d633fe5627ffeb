interface:
  display_name: "Greenroom: AI gateway"
  short_description: "Single-flight, limits, failover and local models"
  default_prompt: "Use $ai-gateway to change how model calls are shared, limited, retried, checked or judged locally."
