// A run that failed or was canceled: why, in the reader's language, and what it had done by then.

import { h } from "./dom.js";
import { block, callCard, field, fold } from "./parts.js";
import { inOwnLanguage, t } from "./strings.js";

const REASONS = inOwnLanguage({
  canceled: ["This run was canceled.", "この実行はキャンセルされました。"],
  authentication: ["The model’s provider did not accept the agent’s key.", "モデルの提供元で認証できませんでした。"],
  quota: ["The quota at the model’s provider is used up.", "モデルの利用枠を使い切りました。"],
  rate_limit: ["The model is getting too many requests just now.", "モデルへのリクエストが集中しています。"],
  timeout: ["The model did not answer in time.", "モデルが時間内に応答しませんでした。"],
  unreachable: ["The model could not be reached.", "モデルに接続できませんでした。"],
  server: ["The model’s server failed.", "モデルのサーバーでエラーが起きました。"],
  request: ["The model’s server refused the request.", "モデルのサーバーがリクエストを受け付けませんでした。"],
  model: ["The model gave no usable answer.", "モデルから有効な回答を得られませんでした。"],
  context: [
    "This is too long for the model. Shorten it, or start a new chat.",
    "モデルが扱える長さを超えました。短くするか、新しいチャットを始めてください。",
  ],
  limit: ["The agent reached its limit of steps or tokens.", "ステップ数またはトークン数の上限に達しました。"],
  cycle: ["Agents kept passing the request to each other.", "エージェント間で依頼が循環しました。"],
  refused: ["The agent’s policy refused this.", "エージェントのポリシーにより拒否されました。"],
  data: ["The message or its files could not be used.", "メッセージまたはファイルを処理できませんでした。"],
  configuration: ["The agent is not configured correctly.", "エージェントの設定に誤りがあります。"],
  crashed: ["The server kept stopping at the same step.", "同じステップでサーバーが繰り返し停止しました。"],
  internal: ["The agent failed with an internal error.", "エージェントで内部エラーが起きました。"],
  other: ["This run failed.", "この実行は失敗しました。"],
});

export function stoppedView(run, retry) {
  const { kind, status } = run.failure;
  // These say what the reader must change, so they are not folded away.
  const plain = ["refused", "data"].includes(kind) || !REASONS[kind];
  const why = h(
    "div.problem",
    { role: "alert" },
    h("p", REASONS[kind] ?? REASONS.other, status > 0 && ` (HTTP ${status})`),
    run.error && (plain ? h("p", run.error) : fold(t.details, block(run.error))),
  );
  const call = (each) => [callCard(each), each.unsure && h("p.notice", t.mayHaveRun)];
  return h(
    "div.stack.stopped",
    run.state === "canceled" ? h("p.muted", REASONS.canceled) : why,
    run.ran.length > 0 && field(t.alreadyRan, run.ran.map(call)),
    kind !== "refused" && retry,
  );
}

/** A notice about a worker that is down is written for whoever runs the agent. */
export function noticeView({ text, worker }) {
  return worker ? h("div.notice", t.workerMissed(worker), fold(t.details, block(text))) : h("p.notice", text);
}
