import { t } from "../lib/language";

/** The API's "2-F1" is for programs. `followUp` is 0 for a main question. */
export function placeOf(questionNumber: string) {
  const [main = 0, followUp = 0] = questionNumber.split("-F").map(Number);
  return { main, followUp };
}

export function nameOfPlace(questionNumber: string): string {
  const { main, followUp } = placeOf(questionNumber);
  return followUp
    ? t(`Question ${main}, follow-up ${followUp}`, `第 ${main} 题追问 ${followUp}`)
    : t(`Question ${main}`, `第 ${main} 题`);
}
