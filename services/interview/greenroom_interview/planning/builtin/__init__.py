"""The interviewer that needs no model: questions from a resume and an advert, and a review of the resume."""
