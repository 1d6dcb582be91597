"""A player against bots, with a passed phone, and with real cards."""

from pore.family.variants import VARIANTS

from ..user import User
from ..world import World

_ON = ("play", "move-on")


def win_until_challenged(world: World) -> None:
    player = world.user("learner", "./").tap("another-game")
    player.tap("choose-setup table two", "choose-setup length deal", "choose-setup bot beginner")
    _play_as_advised(player.tap("start-game"))
    _play_as_advised(player.tap("play-again"))  # Two games make a running score.
    while not player.is_offered("challenge"):
        _play_as_advised(player.tap("play-again"))
    player.tap("open running-score", "reset-score", "challenge")


def _play_as_advised(player: User) -> User:
    while not player.is_offered("play-again"):
        if player.is_offered("open advice"):
            best = player.tap("open advice").offers("insist")[0]
            player.press(best)
        else:
            player.tap("move-on")
    return player


def ignore_a_warning(world: World) -> None:
    player = world.user("player", "./table").tap("open-table-menu", "set-option warn", "close")
    player.until("insist", *_ON, "play-again").tap("insist")


def finish_and_review_a_game(world: World) -> None:
    player = world.user("player", "./table").until("play", "move-on")
    player.tap("play", "undo", "redo").until("play-again", *_ON).follow("review=")
    while not player.is_offered("retry"):  # A deal may have held no choice.
        player.visit("./table").tap("play-again").until("play-again", *_ON).follow("review=")
    player.tap("retry", "try", "try-move-again", "try", "onward")
    player.visit("./table?review=1").follow("view=steps").tap("step-replay on")


def save_and_replay_a_game(world: World) -> None:
    player = world.user("learner", "./table").tap("open share", "save-record")
    ((name, record),) = player.tab.downloads.items()
    player.tap("close", "new-game", "open sandbox").upload("open-file", name, record)
    player.tap("open replay-menu", "jump-to-deal end", "step-replay back")
    player.tap("open replay-menu", "jump-to-deal 1", "open play-on", "play-on")


def change_a_game_in_play(world: World) -> None:
    player = world.user("learner", "./table").tap("new-game", "start-game")
    player.tap("open-table-menu", "set-option pace", "open table-sandbox", "change-bots")
    player.tap("take-seats", "close", "open-table-menu", "new-game", "resume-game")
    player.tap("open-table-menu", "new-game", "start-game", "keep-game")
    player.tap("open-table-menu", "new-game", "open sandbox", "start-game watch", "replace-game")
    player.tap("watch", "open-table-menu", "open table-sandbox", "edit-position")


def set_up_a_position(world: World) -> None:
    player = world.user("learner", "./table?view=position")
    player.tap("set-table", "pick-pile hand-0", "pick-card", "close", "clear-position")
    player.tap("step-figure", "clear-position", "set-length", "fill-hands", "give-role dealer")
    player.tap("clear-position", "fill-hands", "begin")


def play_every_relative(world: World) -> None:
    for relative in VARIANTS:
        player = world.user("learner", f"./table?relative={relative}&length=deal")
        player.tap("accept-invitation").until("open hint", "move-on", "play-again")
        player.tap("open hint", "close").until("play-again", *_ON)
        world.close_tabs()


def ask_why_a_card_may_not_be_played(world: World) -> None:
    player = world.user("learner", "./table?relative=braus").tap("accept-invitation")
    player.until("why-not", *_ON, "play-again").tap("why-not")


def pass_the_phone_round(world: World) -> None:
    players = world.user("learner", "./table?view=pass").tap("choose-other-game")
    players.tap("open games", "choose-game", "open games", "choose-game pore").visit(
        "./table?view=pass"
    )
    players.tap("begin-passing").until("clear-trick", "uncover", "play", "redraw")
    players.tap("clear-trick").visit("./table?view=pass&people=0").tap("begin-passing")
    players.until("redraw", "uncover", "play", "clear-trick").tap("redraw")


def keep_score_for_real_cards(world: World) -> None:
    scorer = world.user("learner", "./cards").tap("open players", "pad-clear")
    scorer.type("pad-name", "Aino").tap("pad-dealer", "close", "pad-earn", "pad-undo")
    for _ in range(world.people.size):
        scorer.until("pad-next-game", "pad-earn").tap("pad-next-game")
    scorer.tap("open players", "open new-evening", "pad-clear", "depart")


ERRANDS = (
    win_until_challenged,
    ignore_a_warning,
    finish_and_review_a_game,
    save_and_replay_a_game,
    change_a_game_in_play,
    set_up_a_position,
    play_every_relative,
    ask_why_a_card_may_not_be_played,
    pass_the_phone_round,
    keep_score_for_real_cards,
)
