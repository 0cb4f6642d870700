//! A game in a link: `#size=15&line=5&first=x&moves=h8i9`. Any key may be left out.

use std::error::Error;

use tictactoe_core::{Game, Mark};
use tictactoe_match::{First, Match, Player, Settings, Size};

pub fn to(game: &Game) -> String {
    let rules = game.board().rules();
    let mut size = rules.width().to_string();
    if rules.height() != rules.width() {
        size += &format!("x{}", rules.height());
    }
    let first = game.board().first().to_string().to_lowercase();
    let moves = game.to_string().replace(' ', "");
    format!("size={size}&line={}&first={first}&moves={moves}", rules.line())
}

/// The match that begins with the link's game.
pub fn read(
    pairs: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> Result<Match, Box<dyn Error>> {
    let mut size: Option<Size> = None;
    let mut line = None;
    let mut first = None;
    let mut moves = None;
    for (key, value) in pairs {
        let (key, value) = (key.as_ref(), value.as_ref());
        match key {
            "size" if size.is_none() => size = Some(value.parse()?),
            "line" if line.is_none() => {
                line = Some(value.parse().map_err(|_| "its line is not a whole number")?);
            }
            "first" if first.is_none() => first = Some(value.parse()?),
            "moves" if moves.is_none() => moves = Some(value.to_owned()),
            _ => return Err("it may hold only size, line, first and moves, each once".into()),
        }
    }
    let rules = size.unwrap_or_default().rules(line)?;
    let game = Game::parse(rules, first.unwrap_or(Mark::X), &moves.unwrap_or_default())?;
    Ok(Match::from_moves(players_for(&game), game.moves())?)
}

/// A link names no players. Whoever opens it takes the side to move, so the computer adds no move
/// to what was sent. A finished game is shown as one between two people.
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
    use tictactoe_core::Rules;

    use super::*;

    fn open(link: &str) -> Result<Match, String> {
        let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
        read(pairs).map_err(|reason| reason.to_string())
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
            let opened = open(&to(&game)).unwrap();
            assert_eq!((opened.game(), opened.computer_to_move()), (&game, None));
        }
    }

    #[test]
    fn any_key_may_be_left_out() {
        assert_eq!(open("").unwrap().settings(), &Settings::default());
        assert_eq!(to(open("moves=b2").unwrap().game()), "size=3&line=3&first=x&moves=b2");
        assert_eq!(to(open("size=15").unwrap().game()), "size=15&line=5&first=x&moves=");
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
            ("sise=15", "only size"),
        ] {
            assert!(open(link).unwrap_err().contains(cause), "{link}");
        }
    }
}
