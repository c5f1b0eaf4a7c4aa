//! The historical battles that come with the game.

macro_rules! battles {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../scenario/battles/", $name, ".ron")))),+]
    };
}

/// The name and the text of each one's file, in order of date.
pub const HISTORICAL: [(&str, &str); 8] = battles!(
    "badajoz",
    "ciudad-universitaria",
    "jarama",
    "brihuega",
    "iron-belt",
    "brunete",
    "belchite",
    "hill-481"
);

/// A historical battle, for tests that have no library to read it from.
#[cfg(test)]
pub fn historical(name: &str) -> std::sync::Arc<super::Setup> {
    let (_, text) = HISTORICAL.into_iter().find(|battle| battle.0 == name).unwrap();
    super::Setup::new(ron::from_str(text).unwrap())
        .unwrap_or_else(|errors| panic!("{name}: {errors:?}"))
        .into()
}
