//! The controls that choose the players, the board and who starts: what each offers, and what a
//! choice does. Each goes by the name that it has in the page.

use serde_json::{Value, json};
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{Action, First, Name, NamedBoard, Player, Settings, Setup};

const BY_LINK: &str = "link";

/// An option of a list: its value, and its words.
type Choice = [String; 2];

pub fn action(present: &Settings, control: &str, value: &str) -> Option<Action> {
    let mut chosen = present.clone();
    Some(match control {
        "opponent" if value == BY_LINK => Action::AgainstByLink,
        "opponent" => Action::Against(value.parse().ok()?),
        "first" => Action::SetFirst(value.parse().ok()?),
        "board" => {
            chosen.rules = NamedBoard::ALL.iter().find(|board| board.name == value)?.rules();
            Action::Adopt(chosen)
        }
        "my-name" => {
            chosen.seat_mut(present.mine?).name = value.parse().ok();
            Action::Adopt(chosen)
        }
        "form" => Action::Adopt(read_form(present, value)),
        _ => return None,
    })
}

/// The form comes as a query. The browser has checked its numbers.
fn read_form(present: &Settings, query: &str) -> Settings {
    let mut setup = Setup::of(present);
    setup.players = [present.x.player, present.o.player].map(Some);
    for (field, value) in form_urlencoded::parse(query.as_bytes()) {
        match &*field {
            "x" => setup.players[0] = value.parse().ok(),
            "o" => setup.players[1] = value.parse().ok(),
            "x-name" => setup.names[0] = value.into_owned(),
            "o-name" => setup.names[1] = value.into_owned(),
            "width" => setup.width = value.parse().unwrap_or(setup.width),
            "height" => setup.height = value.parse().unwrap_or(setup.height),
            "line" => setup.line = value.parse().ok(),
            _ => {}
        }
    }
    setup.settings()
}

/// `page/view.d.ts` has its type.
pub fn view(settings: &Settings) -> Value {
    let name = |mark| settings.seat(mark).name.as_ref().map_or("", Name::as_ref);
    let players = |mark| list(Player::all().map(player), player(settings.seat(mark).player));
    let boards = NamedBoard::ALL.iter().map(|named| board(named.rules()));
    let firsts = [First::Always(Mark::X), First::Always(Mark::O), First::Alternate];
    let first = |choice: First| [choice.to_string(), starter(settings, choice).to_owned()];
    json!({
        "lists": {
            "opponent": opponents(settings),
            "board": list(boards, board(settings.rules)),
            "first": list(firsts.into_iter().map(first), first(settings.first)),
            "x": players(Mark::X),
            "o": players(Mark::O),
        },
        "fields": {
            "x-name": name(Mark::X),
            "o-name": name(Mark::O),
            "my-name": settings.mine.map_or("", name),
            "width": settings.rules.width().to_string(),
            "height": settings.rules.height().to_string(),
            "line": Setup::of(settings).line.map_or(String::new(), |line| line.to_string()),
        },
    })
}

/// The usual options, and the chosen one too if it is none of them.
fn list(usual: impl Iterator<Item = Choice>, chosen: Choice) -> Value {
    let mut options = Vec::from_iter(usual);
    if !options.contains(&chosen) {
        options.push(chosen.clone());
    }
    json!({ "options": options, "value": chosen[0] })
}

fn opponents(settings: &Settings) -> Value {
    let here = |opponent: Player| match opponent {
        Player::Human => [opponent.to_string(), "A friend, here".to_owned()],
        Player::Computer(_) => player(opponent),
    };
    let by_link = [BY_LINK, "A friend, by link"].map(str::to_owned);
    let chosen = match settings.opponent() {
        _ if settings.mine.is_some() => by_link.clone(),
        Some(opponent) => here(opponent),
        None => ["none", "Two computers"].map(str::to_owned),
    };
    list(Player::all().map(here).chain([by_link]), chosen)
}

fn player(player: Player) -> Choice {
    [player.to_string(), player.title().to_owned()]
}

fn board(rules: Rules) -> Choice {
    let named = NamedBoard::ALL.iter().find(|board| board.rules() == rules);
    [named.map_or("none", |board| board.name).to_owned(), describe(rules)]
}

/// `7×6, 4 in a row`, or `3×3` where the line goes right across.
pub fn describe(rules: Rules) -> String {
    let (width, height, line) = (rules.width(), rules.height(), rules.line());
    if width == line && height == line {
        return format!("{width}×{height}");
    }
    format!("{width}×{height}, {line} in a row")
}

fn starter(settings: &Settings, first: First) -> &str {
    match first {
        First::Always(mark) => name(settings, mark),
        _ => "Take turns",
    }
}

/// The name to show: the only person here is `You`, until they give one.
pub fn name(settings: &Settings, mark: Mark) -> &str {
    let you = settings.mine.or(settings.lone_computer().map(Mark::opponent));
    if you == Some(mark) && settings.seat(mark).name.is_none() {
        "You"
    } else {
        settings.name(mark)
    }
}
