//! What follows the `#` in a link. `docs/page.md` describes the keys.
//!
//! ```text
//! size=15&line=5&first=x&moves=h8i9                       a game to show
//! match=k3j9x2&x=Ada&o=Ben&games=xa1a2b1b2c1&first=o      a match between two friends
//! ```

use std::error::Error;

use tictactoe_core::{Game, Mark, Rules};
use tictactoe_match::{Action, First, Match, Name, Player, Settings, Size};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Some hundreds of games on 15×15.
const MOST_CHARS: usize = 50_000;
const KEYS: [&str; 8] = ["match", "x", "o", "games", "size", "line", "first", "moves"];

pub fn to_game(game: &Game) -> String {
    let rules = game.board().rules();
    let mut size = rules.width().to_string();
    if rules.height() != rules.width() {
        size += &format!("x{}", rules.height());
    }
    format!("size={size}&line={}&first={}&moves={}", rules.line(), first_of(game), moves_of(game))
}

/// It ends with the moves, so that what a chat adds to its end is never taken for part of a name.
pub fn to_match(current: &Match) -> Option<String> {
    let mut pairs = form_urlencoded::Serializer::new(String::new());
    pairs.append_pair("match", &current.id().to_string());
    for (key, seat) in [("x", &current.settings().x), ("o", &current.settings().o)] {
        if let Some(name) = &seat.name {
            pairs.append_pair(key, name.as_ref());
        }
    }
    let mut games = Vec::from_iter(current.games().map(|game| first_of(&game) + &moves_of(&game)));
    games.pop();
    if !games.is_empty() {
        pairs.append_pair("games", &games.join("-"));
    }
    let link = format!("{}&{}", pairs.finish(), to_game(current.game()));
    (link.len() <= MOST_CHARS).then_some(link)
}

fn first_of(game: &Game) -> String {
    game.board().first().to_string().to_lowercase()
}

fn moves_of(game: &Game) -> String {
    game.to_string().replace(' ', "")
}

/// The action that opens the link.
pub fn read(fragment: &str) -> Result<Action> {
    if fragment.len() > MOST_CHARS {
        return Err(format!("it is longer than {MOST_CHARS} characters").into());
    }
    let mut pairs = Vec::from_iter(form_urlencoded::parse(fragment.as_bytes()).into_owned());
    read_pairs(&pairs).or_else(|_| {
        // A chat may have taken the sentence's full stop or bracket for a part of the link.
        if let Some((_, last)) = pairs.last_mut() {
            *last = last.trim_end_matches(|c: char| !c.is_alphanumeric()).to_owned();
        }
        read_pairs(&pairs)
    })
}

fn read_pairs(pairs: &[(String, String)]) -> Result<Action> {
    let mut values = [None; KEYS.len()];
    for (key, value) in pairs {
        match KEYS.iter().position(|known| known == key) {
            Some(index) if values[index].is_none() => values[index] = Some(value.as_str()),
            _ => return Err(format!("it may hold only {}, each once", KEYS.join(", ")).into()),
        }
    }
    let [id, x, o, earlier, size, line, first, moves] = values;

    let size: Size = size.map_or(Ok(Size::default()), str::parse)?;
    let line = line.map(str::parse).transpose().map_err(|_| "its line is not a whole number")?;
    let rules = size.rules(line)?;
    let game = Game::parse(rules, first.unwrap_or("x").parse()?, moves.unwrap_or_default())?;
    let Some(id) = id else {
        if x.or(o).or(earlier).is_some() {
            return Err("it has names or games, but no match".into());
        }
        return Ok(Action::Start(Match::from_moves(players_for(&game), game.moves())?));
    };
    let mut games = read_games(rules, earlier.unwrap_or_default())?;
    games.push(game);
    let sent = Match::from_link(id.parse()?, [read_name(x)?, read_name(o)?], &games);
    Ok(Action::Receive(sent.ok_or("its games make no match")?))
}

fn read_name(text: Option<&str>) -> Result<Option<Name>> {
    Ok(text.filter(|text| !text.trim().is_empty()).map(str::parse).transpose()?)
}

fn read_games(rules: Rules, text: &str) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for (number, game) in (1..).zip(text.split_terminator('-')) {
        let (first, moves) = game.split_at_checked(1).unwrap_or((game, ""));
        let game = Game::parse(rules, first.parse()?, moves);
        games.push(game.map_err(|reason| format!("game {number}, {reason}"))?);
    }
    Ok(games)
}

/// A game to show has no players. Whoever opens it takes the side to move, so the computer adds
/// no move to what was sent. A finished game is shown as one between two people.
fn players_for(game: &Game) -> Settings {
    let board = game.board();
    let mut settings = Settings::new(board.rules());
    settings.first = First::Always(board.first());
    if board.outcome().is_some() {
        settings.o.player = Player::Human;
    } else if board.turn() == Mark::O {
        std::mem::swap(&mut settings.x, &mut settings.o);
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(link: &str) -> Match {
        match read(link).unwrap() {
            Action::Start(opened) | Action::Receive(opened) => opened,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_link_opens_as_the_game_that_it_was_made_from_with_a_person_to_move() {
        for (width, height, line, first, moves) in [
            (15, 15, 5, Mark::X, "h8 i9"),
            (20, 12, 6, Mark::O, "t12 a1 a11"),
            (3, 3, 3, Mark::X, "b2"),
            (3, 3, 3, Mark::X, "a1 a2 b1 b2 c1"),
            (1, 1, 1, Mark::O, ""),
        ] {
            let game = Game::parse(Rules::new(width, height, line).unwrap(), first, moves).unwrap();
            let opened = open(&to_game(&game));
            assert_eq!((opened.game(), opened.computer_to_move()), (&game, None));
        }
    }

    #[test]
    fn any_key_may_be_left_out() {
        assert_eq!(open("").settings(), &Settings::default());
        assert_eq!(to_game(open("moves=b2").game()), "size=3&line=3&first=x&moves=b2");
        assert_eq!(to_game(open("size=15").game()), "size=15&line=5&first=x&moves=");
    }

    #[test]
    fn a_match_comes_with_its_names_and_score_and_its_opener_is_to_move() {
        let link = "match=k3&x=A%26b+%23%3D.&o=Zo%C3%AB&games=xa1a2b1b2c1-ob2&size=3&line=3&first=o&moves=c3";
        let sent = open(link);
        assert_eq!([Mark::X, Mark::O].map(|mark| sent.settings().name(mark)), ["A&b #=.", "Zoë"]);
        assert_eq!((sent.score().x_wins, sent.settings().mine), (1, Some(Mark::X)));
        assert_eq!(to_match(&sent).unwrap(), link);
    }

    #[test]
    fn what_a_chat_adds_to_the_end_does_no_harm() {
        for link in ["match=k3&size=15&moves=h8h10", "match=k3&moves=", "moves=b2&match=k3"] {
            for end in [".", ")", ").", "]", "!", ",", "...", "%3E", "%22", "%E3%80%82", "_"] {
                assert_eq!(open(&format!("{link}{end}")), open(link), "{link}{end}");
            }
        }
    }

    #[test]
    fn a_match_that_has_outgrown_a_link_gets_none() {
        let games = vec![open("moves=a1a2b1b2c1").game().clone(); 5000];
        let long = Match::from_link("k3".parse().unwrap(), [None, None], &games).unwrap();
        assert_eq!(to_match(&long), None);
    }

    #[test]
    fn a_bad_link_is_refused_with_its_cause() {
        for (link, cause) in [
            ("size=21", "1 to 20"),
            ("line=4", "does not fit"),
            ("line=five", "not a whole number"),
            ("first=z", "not a mark"),
            ("moves=b2b2", "move 2: b2 is taken"),
            ("moves=h8", "off the board"),
            ("size=4&size=5", "each once"),
            ("sise=15", "may hold only"),
            ("x=Ada", "no match"),
            ("match=a/b", "letters and digits"),
            ("match=a&games=xb2-ob2b2", "game 2, move 2"),
            ("match=a&games=é", "not a mark"),
            (&format!("match=a&x={}", "n".repeat(41)), "1 to 40 characters"),
            (&"a".repeat(MOST_CHARS + 1), "longer than 50000"),
        ] {
            assert!(read(link).unwrap_err().to_string().contains(cause), "{link}");
        }
    }
}
