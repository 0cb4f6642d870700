//! The form for the players and the board. Each field goes by the name that it has in the page.

use serde_json::{Value, json};
use tictactoe_core::Mark;
use tictactoe_match::{NamedBoard, Player, Setup};

/// A value that does not parse counts as not chosen. The page lets no such size be confirmed.
pub fn edit(setup: &mut Setup, field: &str, value: &str) {
    match field {
        "x" => setup.players[0] = value.parse().ok(),
        "o" => setup.players[1] = value.parse().ok(),
        "x-name" => setup.names[0] = value.to_owned(),
        "o-name" => setup.names[1] = value.to_owned(),
        "first" => setup.first = value.parse().ok(),
        "width" => setup.width = value.parse().unwrap_or(setup.width),
        "height" => setup.height = value.parse().unwrap_or(setup.height),
        "line" => setup.line = value.parse().ok(),
        "board" => {
            let Some(board) = NamedBoard::ALL.iter().find(|board| board.name == value) else {
                return;
            };
            setup.width = board.rules().width();
            setup.height = board.rules().height();
            setup.line = None;
        }
        _ => {}
    }
}

/// `page/view.d.ts` has its type.
pub fn view(setup: &Setup) -> Value {
    let settings = setup.settings();
    let rules = settings.rules;
    let named = NamedBoard::ALL.iter().find(|board| board.rules() == rules);
    let players = Vec::from_iter(Player::all().map(|p| [p.to_string(), p.title().to_owned()]));
    let boards = Vec::from_iter(NamedBoard::ALL.iter().map(|board| [board.name, board.title()]));
    json!({
        "values": {
            "x": settings.x.player.to_string(),
            "o": settings.o.player.to_string(),
            "x-name": setup.names[0],
            "o-name": setup.names[1],
            "first": settings.first.to_string(),
            "board": named.map_or("", |board| board.name),
            "width": rules.width(),
            "height": rules.height(),
            "line": rules.line(),
        },
        "placeholders": {
            "x-name": settings.default_name(Mark::X),
            "o-name": settings.default_name(Mark::O),
        },
        "options": { "x": players, "o": players, "board": boards },
        "longestLine": rules.width().max(rules.height()),
    })
}
