//! Dates as the sources give them: to the day, or only to the month.

use std::fmt;
use std::str::FromStr;

/// A day, or a whole month, which sorts before its days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    /// January is 1.
    pub month: u8,
    pub day: Option<u8>,
}

/// The text is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date such as 1937-06-19, or a month such as 1936-11")]
pub struct NotADate;

impl Date {
    /// The last day of a month.
    pub fn end_of(year: u16, month: u8) -> Self {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let day = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        Self { year, month, day: Some(day) }
    }

    /// The day after the last that this date can mean.
    pub fn next(self) -> Self {
        match self.latest() {
            Self { year, month: 12, day: Some(31) } => {
                Self { year: year.saturating_add(1), month: 1, day: Some(1) }
            }
            last if last == Self::end_of(self.year, self.month) => {
                Self { month: self.month + 1, day: Some(1), ..self }
            }
            last => Self { day: last.day.map(|day| day + 1), ..self },
        }
    }

    /// The last day that this date can mean.
    pub fn latest(self) -> Self {
        if self.day.is_some() { self } else { Self::end_of(self.year, self.month) }
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let mut parts = text.trim().splitn(3, '-');
        let year = parts.next().and_then(|year| year.parse().ok()).filter(|year| (1..=9999).contains(year));
        let month =
            parts.next().and_then(|month| month.parse().ok()).filter(|month| (1..=12).contains(month));
        let day = parts.next().map(str::parse).transpose().map_err(|_| NotADate)?;
        let date = Self { year: year.ok_or(NotADate)?, month: month.ok_or(NotADate)?, day };
        if day == Some(0) || date > Self::end_of(date.year, date.month) { Err(NotADate) } else { Ok(date) }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.month)?;
        self.day.map_or(Ok(()), |day| write!(f, "-{day:02}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_follows_the_last_of_a_month_and_of_a_year() {
        for (day, next) in
            [("1936-02-28", "1936-02-29"), ("1937-02-28", "1937-03-01"), ("1937-12-31", "1938-01-01")]
        {
            assert_eq!(day.parse::<Date>().unwrap().next().to_string(), next);
        }
    }

    #[test]
    fn only_days_of_the_calendar_are_dates() {
        for text in ["1937-06-19", "1936-11", "1936-02-29"] {
            assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
        }
        for text in
            ["", "1937", "1937-13", "1937-02-29", "1937-04-31", "1937-04-00", "19-06-1937", "1937-06-19-1"]
        {
            assert_eq!(text.parse::<Date>(), Err(NotADate), "{text}");
        }
    }
}
