//! Lower-case letters and digits only: messengers trim or restyle `-` and `_`.

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub fn write(bytes: &[u8], out: &mut String) {
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    for start in (0..bytes.len() * 8).step_by(5) {
        out.push(DIGITS[(start..start + 5).fold(0, |digit, at| digit << 1 | bit(at))].into());
    }
}

pub fn read(digits: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, mut held, mut bits) = (Vec::new(), 0_usize, 0);
    for digit in digits {
        held = held << 5 | DIGITS.iter().position(|known| known == digit)?;
        bits += 5;
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits).to_le_bytes()[0]);
        }
    }
    Some(bytes)
}
