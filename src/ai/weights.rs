//! The weights of the evaluation's terms. The unit is about one BRP.

use super::Level;
use super::search::ValueNet;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// The evaluation's terms. Nothing here is particular to one map.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)*
            pub value_net: Option<ValueNet>,
        }

        impl Weights {
            pub const TUNED: Self = Self { $($name: $value,)* value_net: None };

            /// Every weight with its name.
            #[cfg(feature = "lab")]
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut f32)> {
                [$((stringify!($name), &mut self.$name),)*].into_iter()
            }
        }
    };
}

impl Weights {
    /// Only the general has the network.
    pub fn of(level: Level) -> Self {
        Self { value_net: (level == Level::General).then(ValueNet::built_in), ..Self::TUNED }
    }
}

weights! {
    /// A ground counter on the map, whatever its strength: it holds a hex.
    counter = 0.9,
    factor = 2.9,
    /// Each level of CTL or DRM, for each factor.
    training = 0.54,
    armor = 1.8,
    aircraft = 2.5,
    /// The share of a factor's worth that a replacement has.
    replacement = 0.36,
    /// The share of its worth, less its cost, that a counter keeps in the pool.
    pool = 0.37,
    /// Likewise for a counter that comes only by promotion.
    promotion_pool = 0.33,
    brp = 1.2,
    hex = 0.59,
    /// Added for a hex beside a victory city that the Republic holds, and less and less further off.
    approach = 1.6,
    city = 2.0,
    source = 4.8,
    victory_city = 28.0,
    /// Added to a victory city's worth, divided by the square of the number that the Republic has.
    last_city = 120.0,
    /// How much more the victory cities count by the last turn.
    urgency = 0.81,
    /// And how much more in the last turn of all, this being shared among the turns that are left.
    deadline = 2.8,
    /// How much more the Nationalists, who must have them all, value the victory cities than the Republic does.
    nationalist_cities = 1.1,
    /// How much each side counts threats.
    nationalist_caution = 0.41,
    republican_caution = 0.94,
    /// A BRP that will be carried over.
    carried = 0.4,
    /// A unit that has fought, with a counter waiting for its promotion.
    experienced = 0.64,
    /// Room for a unit that could be built this turn.
    room = 0.83,
    /// Having, or being about to have, the embargo, at the start of the war.
    embargo = 6.8,
    /// The invasion, unused.
    invasion = 1.7,

    /// The share of a unit's worth that it loses by being out of supply.
    cut_off = 0.43,
    /// Added when it is isolated as well.
    isolated = 0.53,
    /// Added when no enemy move through empty hexes could relieve it.
    unrelievable = 0.37,
    /// The share that it loses when an enemy move through empty hexes could cut it off.
    exposed = 0.17,
    /// Each factor in limited supply.
    limited = 0.26,

    /// The share of a coming attack's expected gain that is counted.
    attack = 1.1,
    /// Likewise for attrition.
    attrition = 0.94,
    /// What one counter lost to attrition is taken to be worth.
    attrition_loss = 2.9,
    /// The cost of using up an air factor, so that some are kept for the next fight.
    sortie = 0.12,
    /// The share of the enemy's ready aircraft that an attack is expected to meet.
    air_met = 0.54,
    /// The share of friendly aircraft in range that is expected to get through to a defence.
    air_cover = 0.91,
    /// The share that is counted of the enemy's best attack next turn.
    worst_threat = 0.22,
    /// And of every attack that he could make, that one too.
    each_threat = 0.094,
    /// The share that is counted of his attack on a victory city with a garrison.
    siege = 0.3,
    /// And of an empty one that he could walk into.
    open_city = 0.85,
    /// And of an empty one that he could get beside: one unit can take the hex between, and another pass through.
    near_city = 0.6,
    /// The share of an empty hex's worth that it loses by being within the enemy's reach.
    open_hex = 0.61,

    /// A victory city near which the enemy is far the stronger.
    pressure = 14.0,
    /// How fast a unit's influence on a city falls off with distance.
    falloff = 0.13,
    /// How much more a defending factor counts than an attacking one.
    defending_factor = 0.94,
    /// Each Nationalist factor, for each hex from the front.
    nationalist_distance = 0.11,
    /// Likewise for the Republic.
    republican_distance = 0.12,
}
