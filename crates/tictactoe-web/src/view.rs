//! What the page shows, as JSON. `page/view.d.ts` says what each field means.

use serde_json::{Value, json};
use tictactoe_core::{Mark, Square, SquareSet};
use tictactoe_match::text::{is_numbered, point_to};
use tictactoe_match::{Action, Controller, Damaged, Match, Player, Recent};

use crate::{Page, choices};

/// The buttons that are off when their action would be refused.
const BUTTONS: [&str; 9] =
    ["undo", "redo", "hint", "new", "start", "back", "forward", "present", "mistake"];

pub fn of(page: &Page) -> Value {
    let controller = &page.controller;
    let current = controller.current();
    let status = controller.status();
    let is_allowed =
        |name: &&str| page.action(name, "").is_some_and(|action| controller.allows(&action));
    let shown_moves = controller.shown().moves().len();
    json!({
        "board": board(controller, page.passing.aimed),
        "choices": choices::view(current.settings()),
        "mine": current.settings().mine,
        "mark": status.mark,
        "name": status.name,
        "news": status.news,
        "remark": remark(page, &status.remark),
        "isProblem": page.passing.has_warning || page.passing.refusal.is_some(),
        "lastMove": controller.describe_move(shown_moves),
        "offer": status.offer.as_ref().map(|(words, _)| words),
        "offersToSend": matches!(status.offer, Some((_, Action::Send))),
        "allowed": Vec::from_iter(BUTTONS.into_iter().filter(is_allowed)),
        "isComputersTurn": controller.job().is_some_and(|job| job.is_move()),
        "isReplaying": controller.is_replaying(),
        "isOver": controller.whole().board().outcome().is_some(),
        "sides": [side(current, Mark::X), side(current, Mark::O)],
        "draws": current.score().draws,
        "game": controller.shown_index() + 1,
        "moves": moves(controller),
        "shownMoves": shown_moves,
    })
}

fn remark(page: &Page, usual: &str) -> String {
    if let Some(square) = page.passing.aimed {
        return format!("Tap {square} again to play it.");
    }
    if let Some(refusal) = &page.passing.refusal {
        return refusal.clone();
    }
    if !page.passing.news.is_empty() {
        return page.passing.news.join(" ");
    }
    // The page shows no numbers on its squares.
    let Some(hint) = page.controller.hint() else { return usual.to_owned() };
    let rules = page.controller.shown().board().rules();
    usual.replace(&point_to(hint.square, rules), &hint.square.to_string())
}

/// A row in the list of recent matches.
pub fn row(row: &Result<Recent, Damaged>) -> Value {
    let recent = match row {
        Ok(recent) => recent,
        Err(damaged) => return json!({ "damage": damaged.to_string() }),
    };
    let (settings, score) = (recent.current().settings(), recent.current().score());
    let [x, o] = [Mark::X, Mark::O].map(|mark| match settings.seat(mark).player {
        Player::Human => choices::name(settings, mark).to_owned(),
        Player::Computer(_) => settings.describe(mark),
    });
    let by_link = match settings.mine {
        Some(mine) if mine == recent.current().board().turn() => ", by link, your turn",
        Some(_) => ", by link",
        None => "",
    };
    json!({
        "summary": format!("{x} {}, {o} {}", score.x_wins, score.o_wins),
        "details": format!("{}{by_link}; {}", choices::describe(settings.rules), recent.details()),
        "isPresent": recent.is_present(),
    })
}

fn board(controller: &Controller, aimed: Option<Square>) -> Value {
    let board = controller.shown().board();
    let rules = board.rules();
    let index = |square: Option<Square>| rules.index_of(square?);
    let indices = |line: SquareSet| Vec::from_iter(line.iter().map(|square| index(Some(square))));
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
        "aimed": index(aimed),
        "last": index(controller.shown().moves().last().copied()),
        "hint": index(hint.map(|hint| hint.square)),
        "better": index(controller.shown_mistake().map(|mistake| mistake.better)),
        "lines": Vec::from_iter(board.winning_lines().map(indices)),
    })
}

fn side(current: &Match, mark: Mark) -> Value {
    let (settings, score) = (current.settings(), current.score());
    let is_here = settings.mine.is_none_or(|mine| mine == mark);
    json!({
        "mark": mark,
        "name": choices::name(settings, mark),
        "isHere": is_here && settings.seat(mark).player == Player::Human,
        "wins": if mark == Mark::X { score.x_wins } else { score.o_wins },
    })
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
