"""The reader for Telegram Desktop's `result.json`, of one chat or of a whole account."""

from wordle_tui.league.chats.chat import Chat, Sender
from wordle_tui.league.chats.fields import Fields, object_at, objects, text_at
from wordle_tui.text.share_reader import Cause, may_hold_shares


def read_telegram(document: Fields) -> Chat:
    chats = [document, *objects(object_at(document, "chats").get("list"))]
    messages = [message for each in chats for message in objects(each.get("messages"))]
    if len(chats) > 1:  # A player's first result may be in any of them.
        messages.sort(key=lambda message: text_at(message, "date"))
    names = {text_at(each, "from_id"): name for each in messages if (name := text_at(each, "from"))}
    chat = Chat("Telegram")
    for message in messages:
        if may_hold_shares(text := _message_text(message.get("text"))):
            account = text_at(message, "from_id")
            name = names.get(account, account) if account else text_at(message, "from")
            chat.take_message(Sender(name, account), text, _skip_cause(message))
    return chat


def _skip_cause(message: Fields) -> Cause | None:
    """Return why a message's results are not its sender's own, or None."""
    # The value is null for a forward from a deleted account.
    if "forwarded_from" in message:
        return Cause.FORWARDED
    # Every anonymous admin of a group posts as its channel.
    return Cause.BOT if text_at(message, "from_id").startswith("channel") else None


def _message_text(value: object) -> str:
    if isinstance(value, list):
        return "".join(
            _entity_text(part) if isinstance(part, dict) else str(part) for part in value
        )
    return value if isinstance(value, str) else ""


def _entity_text(entity: Fields) -> str:
    text = str(entity.get("text", ""))
    return f"\n{text}".replace("\n", "\n> ") + "\n" if entity.get("type") == "blockquote" else text
