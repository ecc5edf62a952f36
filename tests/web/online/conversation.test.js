import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { ApiError } = await load("client/api.js");
const { Conversation } = await load("online/chat/conversation.js");

const failing = (code) => () => Promise.reject(new ApiError(0, { code, message: code }));

function visit(id, insist, viewer = "union") {
  const conversation = new Conversation({ id, state: { viewer }, on() {}, insist }, () => {});
  conversation.resume();
  return conversation;
}

function recorder(sent) {
  return async (_method, _route, body) => {
    sent.push(body);
    return { lines: [body], unread: 0 };
  };
}

function say(conversation, text) {
  conversation.setDraft(text);
  return conversation.sendDraft();
}

test("what could not be sent goes at the next visit, in order and under the same tokens, and the draft stays", async () => {
  const [first, sent] = [visit("a", failing("unreachable")), []];
  await Promise.all([say(first, " no "), say(first, "never")]);
  first.setDraft("I know the line is down");

  assert.deepEqual(visit("a", recorder(sent), "confederate").unsent, []);
  const second = visit("a", recorder(sent));
  await new Promise(setImmediate);
  assert.deepEqual(
    sent,
    first.unsent.map(({ text, token }) => ({ text, token })),
  );
  assert.deepEqual(
    second.lines.map(({ text }) => text),
    ["no", "never"],
  );
  assert.equal(second.draft, "I know the line is down");
  assert.deepEqual(visit("a", recorder(sent)).unsent, []);
});

test("a refused message stays, with the reason, until it is discarded", async () => {
  const conversation = visit("b", failing("chat-full"));
  await say(conversation, "Hello");
  assert.deepEqual(
    conversation.unsent.map(({ text, refusal }) => [text, refusal]),
    [["Hello", "chat-full"]],
  );
  conversation.discard(conversation.unsent[0]);
  assert.deepEqual(visit("b", failing("chat-full")).unsent, []);
});
