"""What is built on an interview's turns: retries, better answers, spaced review, demeanor and coach chat."""
