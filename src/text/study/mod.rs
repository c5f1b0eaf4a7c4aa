//! History, replays and studies in words: for the window, the terminal and the report alike.

mod against_history;
mod chronicle;
mod errors;
mod findings;
#[cfg(feature = "gui")]
mod handout;
mod html;
#[cfg(feature = "gui")]
mod news;
mod origin;
mod report;
mod settings;
mod svg;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod why;
mod words;

pub use chronicle::chronicle;
#[cfg(feature = "gui")]
pub use chronicle::tell;
#[cfg(feature = "gui")]
pub use news::{Article, NewsWords};
pub use report::Report;
pub use words::StudyWords;

use super::{Language, tr};
use crate::ai::Level;
use crate::campaign::{Outcome, Turn};
use crate::date::Date;
use crate::study::{Episode, Estimate, Fall, eve, last_day};

/// Figures in rows, each of which has a name and a cell under each head.
pub struct Table {
    pub heads: Vec<String>,
    pub rows: Vec<(String, Vec<String>)>,
}

impl Language {
    pub fn level(self, level: Level) -> String {
        tr!(self, &format!("study-level-{}", level.name()))
    }

    pub fn date(self, date: Date) -> String {
        let (month, year) = (tr!(self, "history-month", month = date.month), date.year.to_string());
        match date.day {
            Some(day) => tr!(self, "history-day", day = day, month = month, year = year),
            None => tr!(self, "history-whole-month", month = month, year = year),
        }
    }

    /// `19 Jun 1937`, for a narrow column.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn short_date(self, date: Date) -> String {
        let month: String = tr!(self, "history-month", month = date.month).chars().take(3).collect();
        date.day.map(|day| format!("{day} ")).unwrap_or_default() + &format!("{month} {}", date.year)
    }

    /// `December 1938 – February 1939`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn months(self, turn: Turn) -> String {
        let (before, last) = (eve(turn), last_day(turn));
        let first = Date { month: before.month + 1, day: None, ..before };
        format!("{} – {}", self.date(first), self.date(Date { day: None, ..last }))
    }

    /// An event's day, or its first and last.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn episode_dates(self, episode: &Episode) -> String {
        let Some(until) = episode.until else { return self.date(episode.on) };
        match episode.on.day {
            Some(day) if (episode.on.year, episode.on.month) == (until.year, until.month) => {
                format!("{day}–{}", self.date(until))
            }
            _ => format!("{} – {}", self.date(episode.on), self.date(until)),
        }
    }

    pub fn turn_or_never(self, turn: Option<Turn>) -> String {
        turn.map_or_else(|| tr!(self, "study-never"), |turn| self.turn(turn))
    }

    /// A label of two short lines for the axis of a chart.
    pub fn tick(self, turn: Option<Turn>) -> [String; 2] {
        let Some(turn) = turn else { return [tr!(self, "study-never"), String::new()] };
        [tr!(self, "study-tick", season = turn.season() as u8), format!("’{:02}", turn.year() % 100)]
    }

    /// When a city fell in one game, which may not be over.
    pub fn fall(self, fall: Fall, outcome: Option<Outcome>) -> String {
        match fall {
            Fall::Before => tr!(self, "replay-fell-before"),
            Fall::In(turn) => self.turn(turn),
            Fall::Never if outcome.is_some() => tr!(self, "replay-never-fell"),
            Fall::Never => tr!(self, "replay-still-held"),
        }
    }

    /// A whole percentage that is 0 or 100 only if it is exactly that.
    pub fn percent(self, share: f64) -> String {
        tr!(self, "study-percent", number = percentage(share))
    }

    /// `42% (38–46%)`.
    pub fn share(self, share: Estimate<f64>) -> String {
        let whole = |bound: f64| (bound * 100.0).round().to_string();
        let range =
            tr!(self, "study-percent", number = format!("{}–{}", whole(share.low), whole(share.high)));
        format!("{} ({range})", self.percent(share.value))
    }

    /// A change in a share: `+29 points (+21 to +37)`.
    pub fn percentage_points(self, change: Estimate<f64>) -> String {
        // Enough digits to see on which side of nought the interval lies.
        let digits = usize::from(change.low.abs().min(change.high.abs()) < 0.005);
        let Estimate { value, low, high } = change.map(|share| self.signed(share * 100.0, digits));
        let number = if matches!(value.as_str(), "+1" | "−1") { "singular" } else { "plural" };
        tr!(self, "study-points", number = number, value = value, low = low, high = high)
    }

    /// A shift in seasons: its size, and then the shift and its interval with their signs.
    fn seasons(self, shift: Estimate<f64>) -> (String, Estimate<String>) {
        let digits = if shift.low.abs().min(shift.high.abs()) < 0.05 { 2 } else { 1 };
        (self.signed(shift.value.abs(), digits).replace('+', ""), shift.map(|it| self.signed(it, digits)))
    }

    fn signed(self, number: f64, digits: usize) -> String {
        // A half goes up, as in a percentage.
        let scale = 10_f64.powi(digits as i32);
        match (number * scale).round() / scale {
            0.0 => "0".to_owned(),
            number => self.decimal(&format!("{number:+.digits$}")),
        }
    }

    /// `Winter 1938 (Fall 1938 to Spring 1939)`.
    pub fn median(self, median: Option<Estimate<Option<Turn>>>) -> String {
        let Some(median) = median else { return "–".to_owned() };
        let Estimate { value, low, high } = median.map(|turn| self.turn_or_never(turn));
        if low == high {
            tr!(self, "study-median-exact", value = value)
        } else {
            tr!(self, "study-median-range", value = value, low = low, high = high)
        }
    }

    /// A formatted number with this language's decimal mark, and a true minus.
    pub fn decimal(self, text: &str) -> String {
        text.replace('.', &tr!(self, "study-decimal-mark")).replace('-', "−")
    }
}

fn percentage(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1".to_owned(),
        100.0 if share < 1.0 => ">99".to_owned(),
        whole => whole.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_chance_a_certainty() {
        assert_eq!([0.0, 0.001, 0.426, 0.999, 1.0].map(percentage), ["0", "<1", "43", ">99", "100"]);
    }

    #[test]
    fn a_change_of_one_point_is_singular() {
        let change = |value| Estimate { value, low: -0.03, high: 0.04 };
        assert_eq!(Language::English.percentage_points(change(0.01)), "+1 point (−3 to +4)");
        assert_eq!(Language::Spanish.percentage_points(change(-0.01)), "−1 punto (de −3 a +4)");
        assert_eq!(Language::English.percentage_points(change(0.02)), "+2 points (−3 to +4)");
    }

    #[test]
    fn dates_are_as_exact_as_their_source() {
        let date = |language: Language, text: &str| language.date(text.parse().unwrap());
        assert_eq!(date(Language::English, "1937-06-19"), "19 June 1937");
        assert_eq!(date(Language::Spanish, "1937-06-19"), "19 de junio de 1937");
        assert_eq!(date(Language::Spanish, "1936-11"), "noviembre de 1936");
    }
}
