//! A tournament's rows as text, with their ranking and their notes.

use serde_json::json;
use tictactoe_core::{Mark, Outcome};

use super::{Row, Tournament};
use crate::text::{columns, replay_command};

const TIE: &str = "\nBots that tie may differ where these games never went. To tell them apart,\n\
    `tictactoe audit` asks about every position, on a board of up to 16 squares.\n";

/// Scores that are closer than this differ only by rounding.
const SAME_SCORE: f64 = 1e-9;

impl Tournament {
    /// A row as a JSON object.
    pub fn json(&self, row: &Row) -> String {
        let games = Some(row.tally.games()).filter(|&games| games > 0);
        let [x_wins, draws, o_wins] =
            shares(row).map(|(outcome, _)| row.tally.interval(outcome).into_inner());
        let object = json!({
            "x": self.bots[row.pairing[0]].typed,
            "o": self.bots[row.pairing[1]].typed,
            "x_wins": row.odds.x_wins,
            "draws": row.odds.draws,
            "o_wins": row.odds.o_wins,
            "forfeits": row.forfeits,
            "games": games,
            "intervals": games.map(|_| json!({ "x_wins": x_wins, "draws": draws, "o_wins": o_wins })),
            "assumes_same_play": row.assumes_same_play,
        });
        object.to_string()
    }

    /// The rows for people. Once all are in, a ranking comes before them and notes after them.
    pub fn report(&self, rows: &[Row]) -> String {
        let mut paragraphs = vec![self.table(rows)];
        if rows.len() == self.pairings() {
            if self.bots.len() > 2 || !self.openings.is_empty() {
                paragraphs.insert(0, self.ranking(rows));
            }
            paragraphs.extend(self.notes(rows));
        }
        paragraphs.join("\n")
    }

    fn table(&self, rows: &[Row]) -> String {
        let is_mixed = self.games.is_none()
            && rows.iter().any(|row| row.assumes_same_play || row.tally.games() > 0);
        let method = match self.games {
            Some(1) => "1 game a pairing, with 95% intervals".to_owned(),
            Some(games) => format!("{games} games a pairing, with 95% intervals"),
            None if is_mixed => "odds, with 95% intervals where games were played".to_owned(),
            None => "exact odds".to_owned(),
        };
        let mut table = format!("{}: {method}\n\nX\tO\tX wins\t Draws\tO wins\n", self.rules);
        for row in rows {
            let [x, o] = row.pairing.map(|place| &self.bots[place]);
            table += &format!("{x}\t{o}");
            for (outcome, share) in shares(row) {
                table += &format!("\t{}", percent(share));
                if row.tally.games() > 0 {
                    let (low, high) = row.tally.interval(outcome).into_inner();
                    table += &format!(" ({:.1}-{:.1})", 100.0 * low, 100.0 * high);
                }
            }
            if is_mixed {
                table += &match row.tally.games() {
                    0 if row.assumes_same_play => "\tif it never varies".to_owned(),
                    0 => "\texact".to_owned(),
                    games => format!("\t{games} games"),
                };
            }
            if row.forfeits > 0.0 {
                table += &format!("\t{} by forfeit", percent(row.forfeits));
            }
            table += "\n";
        }
        columns(&table, 0)
    }

    fn notes(&self, rows: &[Row]) -> Vec<String> {
        let mut notes = Vec::new();
        for (place, bot) in self.bots.iter().enumerate() {
            let failure = seats(rows, place).find_map(|(row, side)| row.failures[side].as_ref());
            if let Some((_, failure)) = failure {
                let failure = failure.to_string().replace('\n', "\n  ");
                notes.push(format!("{bot} forfeited, first when {failure}\n"));
            }
            for (row, side) in seats(rows, place) {
                let Some((_, game)) = &row.losses[side] else { continue };
                let (mark, winner) = ([Mark::X, Mark::O][side], &self.bots[row.pairing[1 - side]]);
                notes.push(format!(
                    "{bot} lost as {mark} to {winner}:\n  {}\n",
                    replay_command(game)
                ));
                break;
            }
        }
        notes
    }

    /// The bots by their mean score over their pairings. Equal scores share a rank.
    fn ranking(&self, rows: &[Row]) -> String {
        let standing = |(place, bot)| (bot, Standing::of(rows, place));
        let mut standings = Vec::from_iter(self.bots.iter().enumerate().map(standing));
        standings.sort_by(|(_, a), (_, b)| b.score().total_cmp(&a.score()));

        let mut table = "Rank\tBot\t Score\t  Wins\t Draws\tLosses\n".to_owned();
        let mut advice = "";
        for (bot, standing) in &standings {
            let score = standing.score();
            let ahead = standings.iter().filter(|(_, other)| other.score() > score + SAME_SCORE);
            let ahead = ahead.count();
            let (first_of_its_rank, _) = standings[ahead];
            if first_of_its_rank.typed != bot.typed {
                advice = TIE;
            }
            let shares = [score, standing.wins, standing.draws, standing.losses].map(percent);
            table += &format!("{:4}\t{bot}\t{}\n", ahead + 1, shares.join("\t"));
        }
        format!("Ranking, with a draw as half a win:\n\n{}{advice}", columns(&table, 0))
    }
}

/// A bot's mean shares over its pairings.
struct Standing {
    wins: f64,
    draws: f64,
    losses: f64,
}

impl Standing {
    fn of(rows: &[Row], place: usize) -> Standing {
        let mean = |share: fn(&Row, usize) -> f64| {
            let sum: f64 = seats(rows, place).map(|(row, side)| share(row, side)).sum();
            sum / seats(rows, place).count() as f64
        };
        Standing {
            wins: mean(|row, side| [row.odds.x_wins, row.odds.o_wins][side]),
            draws: mean(|row, _| row.odds.draws),
            losses: mean(|row, side| [row.odds.o_wins, row.odds.x_wins][side]),
        }
    }

    fn score(&self) -> f64 {
        self.wins + self.draws / 2.0
    }
}

/// The rows of the bot at `place`, each with 0 if it plays X there and 1 if O.
fn seats(rows: &[Row], place: usize) -> impl Iterator<Item = (&Row, usize)> {
    rows.iter().filter_map(move |row| Some((row, row.pairing.iter().position(|&p| p == place)?)))
}

fn shares(Row { odds, .. }: &Row) -> [(Outcome, f64); 3] {
    let [x_wins, o_wins] = [Mark::X, Mark::O].map(Outcome::Win);
    [(x_wins, odds.x_wins), (Outcome::Draw, odds.draws), (o_wins, odds.o_wins)]
}

fn percent(share: f64) -> String {
    format!("{:5.1}%", 100.0 * share)
}
