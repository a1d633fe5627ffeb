import { t } from "../lib/language";
import { TextField } from "../ui/fields";

export function Secret({ label, value }: { label: string; value: string }) {
  return (
    <TextField
      label={label}
      hint={t("Copy it now: it is shown only once.", "请立即复制，它只显示这一次。")}
      value={value}
      onValue={() => {}}
      readOnly
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
