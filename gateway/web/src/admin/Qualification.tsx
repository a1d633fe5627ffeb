import { GraduationCap } from "lucide-preact";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { nameOfEvaluator } from "../feedback/TurnView";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Card } from "../ui/layout";
import { Failure, Notice } from "../ui/status";

export function Qualification() {
  const exam = useAction({ mutationFn: () => reply(api.POST("/v1/admin/qualification")) });
  const result = exam.data;
  return (
    <Card
      title={t("How good are the scores?", "评分可靠吗？")}
      lead={t(
        "The model that scores answers marks a short exam. It takes a minute or two, and a provider charges for it.",
        "让负责评分的模型批改一份小测验，需要一两分钟；使用服务商时会产生费用。",
      )}
    >
      <div class="row">
        <Button icon={GraduationCap} busy={exam.isPending} onClick={() => exam.mutate()}>
          {t("Examine the model", "测验模型")}
        </Button>
      </div>
      <Failure error={exam.error} />
      {result && (
        <div class="stack" role="status">
          <Notice tone={result.passed ? "good" : "warn"}>
            {result.passed
              ? t("It passes.", "测验通过。")
              : t("It does not pass, so treat its scores as a rough guide.", "测验未通过，它的评分只能作为粗略参考。")}
          </Notice>
          <ul>
            <li>{nameOfEvaluator(result.evaluator)}</li>
            <li>
              {t(
                `Agreement with the fair scores: r = ${result.agreement.toFixed(2)}, off by ${result.mean_error.toFixed(0)} on average`,
                `与合理得分的一致度：r = ${result.agreement.toFixed(2)}，平均相差 ${result.mean_error.toFixed(0)} 分`,
              )}
            </li>
            <li>
              {t(
                `Traps passed: ${result.traps_passed} of ${result.trap_count}`,
                `识破陷阱：${result.traps_passed} / ${result.trap_count}`,
              )}
            </li>
            <li>
              {t(
                `Each answer: ${result.seconds.toFixed(1)} seconds, ${result.tokens} tokens`,
                `每个回答：${result.seconds.toFixed(1)} 秒，${result.tokens} 个 token`,
              )}
            </li>
          </ul>
        </div>
      )}
    </Card>
  );
}
