//! The built-in scenario.

use std::sync::{Arc, LazyLock};

use ron::extensions::Extensions;

use super::{Definition, ScenarioDef};
use crate::campaign::Scenario;

pub const STANDARD_SCENARIO: &str = include_str!("../../../scenario/spain-1936.ron");
pub const STANDARD_MAP: &str = include_str!("../../../maps/spain.ron");

pub(super) static STANDARD_FILE: LazyLock<ScenarioDef> =
    LazyLock::new(|| notation().from_str(STANDARD_SCENARIO).expect("the built-in scenario is well formed"));

/// The dialect of RON that every file is written in: an optional value needs no `Some(…)`.
pub fn notation() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Scenario {
    /// The whole war, from Summer 1936, with the default options.
    pub fn standard() -> Arc<Self> {
        static STANDARD: LazyLock<Arc<Scenario>> = LazyLock::new(|| {
            let definition = Definition {
                scenario: STANDARD_FILE.clone(),
                map: notation().from_str(STANDARD_MAP).expect("the built-in map is well formed"),
            };
            Arc::new(definition.check().expect("the built-in scenario is sound"))
        });
        Arc::clone(&STANDARD)
    }

    /// The whole war with every option off: the rules as they are written.
    #[cfg(test)]
    pub fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Scenario>> = LazyLock::new(|| {
            let classic = Scenario::standard().with([(Definition::CLASSIC, "true")]);
            Arc::new(classic.expect("no option makes a scenario unsound"))
        });
        Arc::clone(&CLASSIC)
    }
}
