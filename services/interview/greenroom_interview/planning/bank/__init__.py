"""The built-in questions, and the choice of those that fit a candidate."""

from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import Bank, BankQuestion, FollowUp, KeyPoint, Language, Level, Topic
from greenroom_interview.planning.bank.picking import Pick, pick_questions

__all__ = [
    "Bank",
    "BankQuestion",
    "FollowUp",
    "KeyPoint",
    "Language",
    "Level",
    "Pick",
    "Topic",
    "load_bank",
    "pick_questions",
]
