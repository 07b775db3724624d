// Holds a conversation through the official client, and prints what it has after each run.
const { HttpAgent } = require("@ag-ui/client");

const [url, csv] = process.argv.slice(2);
const agent = new HttpAgent({ url, headers: { Authorization: "Bearer clerk-token" } });
const runs = [];

async function run(content, resume) {
  if (content) agent.addMessage({ id: `user-${runs.length}`, role: "user", content });
  const { newMessages } = await agent.runAgent({ resume });
  runs.push({ messages: newMessages, interrupts: agent.pendingInterrupts });
}

(async () => {
  const source = { type: "data", value: csv, mimeType: "text/csv" };
  await run([{ type: "text", text: "total" }, { type: "document", source, metadata: { filename: "sales.csv" } }]);
  await run("refund");
  await run(null, [{ interruptId: agent.pendingInterrupts[0].id, status: "resolved", payload: { approved: true } }]);
  await run("recall");
  console.log(JSON.stringify(runs));
})();
