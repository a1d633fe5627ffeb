import { useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { t } from "../lib/language";
import { stored } from "../lib/storage";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Failure } from "../ui/status";
import { CredentialFields, Entrance, enter } from "./Entrance";

const hasBeenHere = stored("has-been-here", false);

/** Stands in for any page while nobody is signed in, so that signing in leads back to that page. */
export function WelcomePage() {
  const { path, route } = useLocation();
  const invited = path === "/join";
  const [isNew, setIsNew] = useState(invited || (path === "/" && !hasBeenHere.value));
  const [credentials, setCredentials] = useState({ username: "", password: "" });
  const [inviteCode, setInviteCode] = useState(invited ? location.hash.slice(1) : "");
  const registration = useQuery({ queryKey: ["registration"], queryFn: () => reply(api.GET("/v1/registration")) });
  const submit = useAction({
    mutationFn: () =>
      isNew
        ? reply(api.POST("/v1/accounts", { body: { ...credentials, invite_code: inviteCode.trim() } }))
        : reply(api.POST("/v1/tokens", { body: credentials })),
    onSuccess(signedIn) {
      hasBeenHere.value = true;
      if (invited) route("/", true);
      enter(signedIn);
    },
  });
  const switchForm = () => {
    setIsNew(!isNew);
    submit.reset();
  };
  return (
    <Entrance title={isNew ? t("Create your account", "创建账户") : t("Welcome back", "欢迎回来")}>
      <Form onSubmit={submit.mutate}>
        <CredentialFields value={credentials} onValue={setCredentials} isNew={isNew} />
        {isNew && (invited || registration.data?.invite_required) && (
          <TextField
            label={t("Invite code", "邀请码")}
            hint={t("From whoever runs this Greenroom.", "由本站管理员提供。")}
            value={inviteCode}
            onValue={setInviteCode}
            required={registration.data?.invite_required}
          />
        )}
        <Failure error={submit.error} />
        <Button type="submit" look="primary" busy={submit.isPending}>
          {isNew ? t("Create account", "注册") : t("Sign in", "登录")}
        </Button>
        <Button look="quiet" onClick={switchForm}>
          {isNew ? t("I already have an account", "我已有账户") : t("I am new here", "我是新用户")}
        </Button>
      </Form>
    </Entrance>
  );
}
