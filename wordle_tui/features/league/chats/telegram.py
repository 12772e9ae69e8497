"""The reader for Telegram Desktop's `result.json`, of one chat or of a whole account."""

from wordle_tui.features.league.chats.chat import Chat, Sender
from wordle_tui.features.league.chats.fields import JsonObject, get_object, get_text, objects_in
from wordle_tui.text.share_reader import SkipReason, may_contain_shares


def read_telegram(document: JsonObject) -> Chat:
    chats = [document, *objects_in(get_object(document, "chats").get("list"))]
    messages = [message for each in chats for message in objects_in(each.get("messages"))]
    if len(chats) > 1:  # A player's first result may be in any of them.
        messages.sort(key=lambda message: get_text(message, "date"))
    names = {
        get_text(each, "from_id"): name for each in messages if (name := get_text(each, "from"))
    }
    chat = Chat("Telegram")
    for message in messages:
        if may_contain_shares(text := _message_text(message.get("text"))):
            account = get_text(message, "from_id")
            name = names.get(account, account) if account else get_text(message, "from")
            chat.add_message(Sender(name, account), text, _skip_cause(message))
    return chat


def _skip_cause(message: JsonObject) -> SkipReason | None:
    """Return why a message's results are not its sender's own, or None."""
    # The value is null for a forward from a deleted account.
    if "forwarded_from" in message:
        return SkipReason.FORWARDED
    # Every anonymous admin of a group posts as its channel.
    return SkipReason.BOT if get_text(message, "from_id").startswith("channel") else None


def _message_text(value: object) -> str:
    if isinstance(value, list):
        return "".join(
            _entity_text(part) if isinstance(part, dict) else str(part) for part in value
        )
    return value if isinstance(value, str) else ""


def _entity_text(entity: JsonObject) -> str:
    text = str(entity.get("text", ""))
    return f"\n{text}".replace("\n", "\n> ") + "\n" if entity.get("type") == "blockquote" else text
