import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { Failure } from "../ui/status";
import { CredentialFields, Entrance, enter } from "./Entrance";

/** Where the one-time link leads. Its code is in the fragment, which reaches no log. */
export function OwnerPage() {
  const { route } = useLocation();
  const [credentials, setCredentials] = useState({ username: "", password: "" });
  const claim = useAction({
    mutationFn: () => reply(api.POST("/v1/owner", { body: { ...credentials, code: location.hash.slice(1) } })),
    onSuccess(signedIn) {
      enter(signedIn);
      route("/setup", true);
    },
  });
  return (
    <Entrance title={t("Make this Greenroom yours", "成为本站的所有者")}>
      <p class="muted small">
        {t(
          "This link works once. It makes you the owner, who chooses the model and manages other users.",
          "此链接只能使用一次。所有者可以选择模型并管理其他用户。",
        )}
      </p>
      <Form onSubmit={claim.mutate}>
        <CredentialFields value={credentials} onValue={setCredentials} isNew />
        <Failure error={claim.error} />
        <Button type="submit" look="primary" busy={claim.isPending}>
          {t("Continue", "继续")}
        </Button>
        {claim.isError && <a href="/">{t("Sign in instead", "改为登录")}</a>}
      </Form>
    </Entrance>
  );
}
