//! Reads the values that users type, on the command line or at a prompt.

use std::time::Duration;

use life_core::{BigInt, BigUint, Text, excerpt, text, tr};

use crate::problem::Problem;

/// A jump of more than two to this power could not be saved and read again.
const MAX_GENERATION_BITS: u64 = 16_384;

/// Says that `value` is not `expected`.
pub fn invalid(value: &str, expected: Text) -> Problem {
    let value = excerpt(value);
    Text::new(|lang| tr!(lang, "\"{value}\" is not {}", "« {value} » n'est pas {}", expected.get(lang)))
        .into()
}

/// `1000`, `1_000`, `1e12`, `2.5e3` or `2^40`.
pub fn generations(value: &str) -> Result<BigUint, Problem> {
    let plain: String = value.to_lowercase().chars().filter(|&c| c != '_' && !c.is_whitespace()).collect();
    whole_number(&plain).filter(|count| *count <= BigUint::from(1u32) << MAX_GENERATION_BITS).ok_or_else(|| {
        invalid(value, text!(
            "a number of generations: write a whole number such as 1000, 1e12 or 2^40, up to 2^{MAX_GENERATION_BITS}",
            "un nombre de générations : écrivez un entier comme 1000, 1e12 ou 2^40, jusqu'à 2^{MAX_GENERATION_BITS}"
        ))
    })
}

fn whole_number(text: &str) -> Option<BigUint> {
    if let Some((base, exponent)) = text.split_once('^').or(text.split_once("**")) {
        return power(digits(base)?, exponent.parse().ok()?);
    }
    let Some((mantissa, exponent)) = text.split_once('e') else { return digits(text) };
    // 2.5e3 is 25e2. An exponent that would fall below zero leaves a fraction.
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let exponent = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    Some(digits(&[whole, fraction].concat())? * power(10u32.into(), exponent)?)
}

fn digits(text: &str) -> Option<BigUint> {
    text.bytes().all(|c| c.is_ascii_digit()).then(|| text.parse().ok())?
}

/// One that is sure to be too large is not computed.
fn power(base: BigUint, exponent: u32) -> Option<BigUint> {
    let least_bits = base.bits().saturating_sub(1) * u64::from(exponent);
    (least_bits <= 2 * MAX_GENERATION_BITS).then(|| base.pow(exponent))
}

/// A whole number, written like [`generations`], that fits in `T`.
pub fn count<T: TryFrom<BigUint>>(value: &str) -> Result<T, Problem> {
    let count = generations(value).ok().and_then(|count| count.try_into().ok());
    count.ok_or_else(|| {
        invalid(value, text!("a whole number in range", "un nombre entier dans les limites permises"))
    })
}

/// Like [`count`], from 1.
pub fn positive<T: TryFrom<BigUint>>(value: &str) -> Result<T, Problem> {
    match generations(value) {
        Ok(zero) if zero == BigUint::ZERO => Err(invalid(value, text!("1 or more", "supérieur ou égal à 1"))),
        _ => count(value),
    }
}

fn decimal(value: &str) -> Option<f64> {
    value.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0)
}

/// `0.5`, `0,5` or `50%`.
pub fn density(value: &str) -> Result<f64, Problem> {
    let density =
        value.strip_suffix('%').map_or_else(|| decimal(value), |percent| Some(decimal(percent)? / 100.0));
    density
        .filter(|&density| density <= 1.0)
        .ok_or_else(|| invalid(value, text!("a density from 0 to 1", "une densité entre 0 et 1")))
}

/// `80x40`.
pub fn size(value: &str) -> Result<(u32, u32), Problem> {
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    let sides = value.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| {
        invalid(
            value,
            text!(
                "a size: write width x height, such as 80x40, each from 1 to 2000000000",
                "une taille : écrivez largeur x hauteur, comme 80x40, chacune de 1 à 2000000000"
            ),
        )
    })
}

/// `3,-2`.
pub fn cell<T: TryFrom<BigInt>>(value: &str) -> Result<(T, T), Problem> {
    let number = |text: &str| text.trim().parse::<BigInt>().ok()?.try_into().ok();
    let cell = value.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    cell.ok_or_else(|| {
        invalid(value, text!("a cell: write x,y such as 3,2", "une cellule : écrivez x,y comme 3,2"))
    })
}

/// `1,0 2,1`, or `(1, 0), (2, 1)`.
pub fn cells(value: &str) -> Result<Vec<(i64, i64)>, Problem> {
    let joined = value.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let pairs =
        joined.split(|c: char| c.is_whitespace() || ";()[]".contains(c)).map(|pair| pair.trim_matches(','));
    pairs.filter(|pair| !pair.is_empty()).map(cell).collect()
}

fn with_unit(value: &str) -> Option<(f64, String)> {
    let (number, unit) = value.split_at(value.find(char::is_alphabetic).unwrap_or(value.len()));
    Some((decimal(number)?, unit.trim().to_lowercase()))
}

/// `100ms` or `2s`; milliseconds without a unit.
pub fn duration(value: &str) -> Result<Duration, Problem> {
    let seconds = with_unit(value).and_then(|(number, unit)| match unit.as_str() {
        "ms" => Some(number / 1000.0),
        // A bare 0.5 would be a pause too short to see.
        "" if number.fract() == 0.0 => Some(number / 1000.0),
        "s" => Some(number),
        "min" => Some(number * 60.0),
        _ => None,
    });
    let duration = seconds.filter(|&seconds| seconds <= 1e6).map(Duration::from_secs_f64);
    duration
        .ok_or_else(|| invalid(value, text!("a duration such as 100ms or 2s", "une durée comme 100ms ou 2s")))
}

/// `512M`, `4GB` or `2 Go`, in powers of 1024.
pub fn bytes(value: &str) -> Result<usize, Problem> {
    let bytes = with_unit(value).and_then(|(number, unit)| {
        let power = ["", "k", "m", "g", "t"]
            .iter()
            .position(|&prefix| prefix == unit.trim_end_matches(['b', 'o']).trim_end_matches('i'))?;
        Some((number * 1024f64.powi(power as i32)) as usize)
    });
    bytes.filter(|&bytes| bytes > 0).ok_or_else(|| {
        invalid(
            value,
            text!("an amount of memory such as 512M or 4G", "une quantité de mémoire comme 512M ou 4G"),
        )
    })
}

/// The choice that has this name.
pub fn choice<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value.trim()));
    found.map(|pair| pair.1).ok_or_else(|| {
        let names = choices.iter().map(|pair| pair.0).collect::<Vec<_>>().join(", ");
        invalid(value, text!("one of: {names}", "l'un de ces choix : {names}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generations_are_exact() {
        for (value, expected) in
            [("1_000", 1000u128), ("1e30", 10u128.pow(30)), ("2.50E3", 2500), ("2^40", 1 << 40), ("0", 0)]
        {
            assert_eq!(generations(value), Ok(expected.into()));
        }
        for value in
            ["", "-1", "1.5", "1.25e1", "1e-3", "1,000", "2^99999999999", "9^9999999", "1e9999", "e3"]
        {
            assert!(generations(value).is_err(), "{value}");
        }
    }

    #[test]
    fn units_and_french_decimals_are_read() {
        assert_eq!(density("0,25"), Ok(0.25));
        assert_eq!(duration("1,5s"), Ok(Duration::from_millis(1500)));
        assert_eq!(bytes("2 Gio"), Ok(2 << 30));
        assert_eq!(cells("(1, 0), (-2, 1)"), Ok(vec![(1, 0), (-2, 1)]));
        assert!(density("nan").is_err() && duration("0.5").is_err() && cells("1,2,3").is_err());
    }
}
