//! What the page shows, as JSON. `page/view.d.ts` says what each field means.

use serde_json::{Value, json};
use tictactoe_core::{Mark, Square, SquareSet};
use tictactoe_match::text::is_numbered;
use tictactoe_match::{Action, Controller, Damaged, Player, Recent};

use crate::Page;

/// The buttons that are off when their action would be refused.
const BUTTONS: [&str; 10] = [
    "undo",
    "redo",
    "hint",
    "new",
    "computer-starts",
    "start",
    "back",
    "forward",
    "present",
    "mistake",
];

pub fn of(page: &Page) -> Value {
    let controller = &page.controller;
    let status = controller.status();
    let settings = controller.current().settings();
    let is_allowed =
        |name: &&str| page.action(name, 0).is_some_and(|action: Action| controller.allows(&action));
    let rules = settings.rules.to_string().replace('x', "×");
    let shown_moves = controller.shown().moves().len();
    json!({
        "board": board(controller),
        "mark": status.mark,
        "headline": status.to_string(),
        "remark": if page.message.is_empty() { &status.remark } else { &page.message },
        "isProblem": page.is_problem,
        "lastMove": controller.describe_move(shown_moves),
        "offer": status.offer.map(|(words, _)| words),
        "allowed": Vec::from_iter(BUTTONS.into_iter().filter(is_allowed)),
        "sides": [side(controller, Mark::X), side(controller, Mark::O)],
        "draws": controller.current().score().draws,
        "opponents": Vec::from_iter(Player::all().map(opponent)),
        "opponent": Player::all().position(|player| Some(player) == settings.opponent()),
        "caption": format!("Game {} · {}", controller.shown_index() + 1, rules),
        "moves": moves(controller),
        "shownMoves": shown_moves,
    })
}

/// A row in the list of recent matches.
pub fn row(row: &Result<Recent, Damaged>) -> Value {
    match row {
        Ok(recent) => json!({
            "summary": recent.to_string(),
            "details": recent.details(),
            "isPresent": recent.is_present(),
        }),
        Err(damaged) => json!({ "damage": damaged.to_string() }),
    }
}

fn board(controller: &Controller) -> Value {
    let board = controller.shown().board();
    let rules = board.rules();
    let index = |square: Option<Square>| rules.index_of(square?);
    let ends = |line: SquareSet| [index(line.iter().next()), index(line.iter().last())];
    let hint = controller.hint();

    let mut squares = Vec::new();
    for square in rules.squares() {
        let value = hint.and_then(|hint| hint.values.get(&square));
        squares.push(json!({ "name": square, "mark": board.get(square), "value": value }));
    }
    json!({
        "width": rules.width(),
        "height": rules.height(),
        "isNumbered": is_numbered(rules),
        "squares": squares,
        "toPlay": controller.is_persons_turn().then(|| board.turn()),
        "last": index(controller.shown().moves().last().copied()),
        "hint": index(hint.map(|hint| hint.square)),
        "better": index(controller.shown_mistake().map(|mistake| mistake.better)),
        "lines": Vec::from_iter(board.winning_lines().map(ends)),
    })
}

fn side(controller: &Controller, mark: Mark) -> Value {
    let settings = controller.current().settings();
    let score = controller.current().score();
    json!({
        "mark": mark,
        "name": settings.name(mark),
        "player": settings.seat(mark).player.title(),
        "wins": if mark == Mark::X { score.x_wins } else { score.o_wins },
    })
}

fn opponent(player: Player) -> Value {
    let name = if player == Player::Human { "a friend" } else { player.title() };
    json!({ "words": format!("Against {name}"), "description": player.description() })
}

fn moves(controller: &Controller) -> Vec<Value> {
    let game = controller.whole();
    let mistakes = controller.mistakes().unwrap_or_default();
    let mut moves = Vec::new();
    for (index, (square, before)) in game.moves().iter().zip(game.positions()).enumerate() {
        let mistake = mistakes.get(index).copied().flatten();
        moves.push(json!({
            "square": square,
            "mark": before.turn(),
            "better": mistake.map(|mistake| mistake.better),
        }));
    }
    moves
}
