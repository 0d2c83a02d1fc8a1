import { Auth } from "@langchain/langgraph-sdk/auth";

export function authenticate(request: Request) {
  const user = /^Bearer (alice|bob)$/.exec(request.headers.get("authorization") ?? "")?.[1];
  return user ? { owner: user, namespace: ["users", user] } : null;
}

export const platformAuth = new Auth().authenticate(() => "alice").on("*", ({ user }) => ({ owner: user.identity }));
