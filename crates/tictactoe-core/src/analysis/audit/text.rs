//! How an audit reads.

use std::fmt;

use super::MAX_TIMEOUTS;
use crate::analysis::{Audit, Fault, FaultExample, Verdict};
use crate::game::SquareSet;

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Broken => "broken",
            Verdict::Beatable => "beatable",
            Verdict::Unbeatable => "unbeatable",
            Verdict::Optimal => "optimal",
        })
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let meaning = match self.verdict {
            Verdict::Broken if self.is_only_slow() => "The bot was only slow: it ran out of time.",
            Verdict::Broken if self.illegal > 0 => "The bot makes illegal moves.",
            Verdict::Broken if self.no_answer > self.timeouts => "The bot does not always answer.",
            Verdict::Broken => "The bot makes mistakes, and it also ran out of time.",
            Verdict::Beatable => "The bot can lose a game that it need not lose.",
            Verdict::Unbeatable => "The bot loses no game that it need not, but it makes mistakes.",
            Verdict::Optimal => "The bot never throws away a win or a draw.",
        };
        writeln!(f, "Verdict: {}. {meaning}\n", self.verdict)?;
        let side = self.side.map(|side| format!(" as {side}")).unwrap_or_default();
        writeln!(f, "Positions asked about{side} ({}): {}", self.rules, self.positions)?;
        let mut counts = vec![("illegal moves", self.illegal), ("no answer", self.no_answer)];
        // Without a mistake, no miss changes a result, so none is shown as a fault.
        if self.mistakes > 0 {
            counts.push(("missed wins", self.missed_wins));
            counts.push(("missed blocks", self.missed_blocks));
        }
        counts.push(("mistakes", self.mistakes));
        for (label, count) in counts {
            writeln!(f, "  {label:<14}{count:>8}")?;
        }
        if self.stopped_early && self.timeouts == MAX_TIMEOUTS {
            writeln!(f, "The audit stopped early, after five timeouts.")?;
        } else if self.stopped_early {
            writeln!(f, "The audit stopped early, after three failures in a row.")?;
        }
        if let Some(side) = self.only_faulty_side() {
            writeln!(f, "Every fault is as {side}.")?;
        }
        if self.mistakes == 0 && self.missed_wins + self.missed_blocks > 0 {
            writeln!(
                f,
                "It may win later than it could, or give up a lost game. That is no fault."
            )?;
        }
        for example in self.worst_first() {
            write!(f, "\n{example}")?;
        }

        for (mark, game) in self.losses() {
            let excuse = if self.lost_from_start == Some(mark) {
                ", but on this board that side is lost from the start"
            } else {
                ""
            };
            let count = game.moves().len();
            let plural = if count == 1 { "" } else { "s" };
            writeln!(f, "\nAs {mark} it can lose in {count} move{plural}{excuse}: {game}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for FaultExample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, purpose) = match self.fault {
            Fault::Illegal => ("An illegal move", "Best play is"),
            Fault::NoAnswer => ("No answer", "Best play is"),
            Fault::MissedWin => ("A missed win", "It wins at once with"),
            Fault::MissedBlock => ("A missed block", "It has to block at"),
            Fault::Mistake => ("A mistake", "That throws away a win or a draw. Best play is"),
        };
        writeln!(f, "{title}, with {} to move on {}\n", self.board.turn(), self.board)?;
        for line in format!("{:#}", self.board).lines() {
            writeln!(f, "   {line}")?;
        }
        let any_of = |squares: SquareSet| squares.to_string().replace(' ', " or ");
        match &self.reason {
            Some(reason) => {
                let indented = reason.to_string().replace('\n', "\n    ");
                writeln!(f, "\n  The bot failed: {indented}")?;
            }
            None => writeln!(f, "\n  The bot may play {}.", any_of(self.played))?,
        }
        writeln!(f, "  {purpose} {}.", any_of(self.right))
    }
}
