import type { CardKind } from '../../../engine/nimonspoli/cards.js';
import type { ChanceCard, ChestCard, Ending, JailCause, MoveCause } from '../../../engine/nimonspoli/events.js';
import { plural } from '../../../support/text.js';

const en = {
  turn: (round: string, who: string): string => `${round}: ${who}'s turn`,
  drew: (who: string, card: string): string => `${who} draws ${card}.`,
  discarded: (who: string, card: string): string => `${who} discards ${card}.`,
  hiddenCard: 'a skill card',
  usedCard: (who: string, card: string, effect: string): string => `${who} uses ${card} (${effect}).`,
  usedCardOn: (who: string, card: string, target: string): string => `${who} uses ${card} on ${target}.`,
  /** What each skill card does. One that moves a player also has a sentence under `moved`. */
  effects: {
    move: (steps: number): string => `go forward ${plural(steps, 'tile')}`,
    discount: (percent: number): string => `${percent}% off streets bought this turn`,
    shield: (): string => 'no rent, tax, card payment or jail this turn',
    teleport: (): string => 'go to any other tile',
    lasso: (): string => 'pull an opponent who is ahead to your tile',
    demolition: (): string => "clear the buildings from an opponent's street",
    swap: (): string => 'exchange tiles with an opponent who is out of jail',
    freeze: (): string => "stop an opponent's property from earning until your next turn",
  } satisfies Record<CardKind, (value: number) => string>,
  rolled: (who: string, first: number, second: number): string =>
    `${who} rolls ${first} + ${second} = ${first + second}.`,
  double: (who: string): string => `A double! ${who} earns another roll.`,
  moved: {
    dice: (who, tile) => `${who} lands on ${tile}.`,
    moveCard: (who, tile) => `${who} moves forward to ${tile}.`,
    nearestStation: (who, tile) => `${who} travels to ${tile}.`,
    backThree: (who, tile) => `${who} goes back to ${tile}.`,
    teleport: (who, tile) => `${who} teleports to ${tile}.`,
    lasso: (who, tile) => `${who} is pulled back to ${tile}.`,
    swap: (who, tile) => `${who} is swapped to ${tile}.`,
  } satisfies Record<MoveCause, (who: string, tile: string) => string>,
  visiting: 'It is only a visit.',
  salary: (who: string, amount: string): string => `${who} collects a salary of ${amount} at GO.`,
  bought: (who: string, tile: string, price: string): string => `${who} buys ${tile} for ${price}.`,
  claimed: (who: string, tile: string): string => `${tile} had no owner, and now belongs to ${who}, for free.`,
  declined: (who: string, tile: string, price: string): string => `${who} does not buy ${tile} for ${price}.`,
  cannotAfford: (who: string, tile: string, price: string): string => `${who} cannot afford ${tile} at ${price}.`,
  auction: (tile: string, order: string): string => `${tile} goes to auction. Bidding order: ${order}.`,
  bid: (who: string, amount: string): string => `${who} bids ${amount}.`,
  passed: (who: string): string => `${who} passes.`,
  outbid: (who: string): string => `${who} cannot bid higher, and passes.`,
  bidding: (bids: number, who: string, leader: string, amount: string): string =>
    `After ${bids} bids by ${who}, ${leader} leads with ${amount}. Type log to see each.`,
  auctionWon: (who: string, tile: string, amount: string): string =>
    `${who} wins the auction, and gets ${tile} for ${amount}.`,
  rentDue: (who: string, owner: string, tile: string, amount: string): string =>
    `${tile} belongs to ${owner}: ${who} owes ${amount} in rent.`,
  builtRent: (buildings: string): string => `It has ${buildings}.`,
  festivalRent: (multiplier: number, turns: string): string =>
    `A festival there makes it x${multiplier}, with ${turns} left.`,
  noRent: (who: string, owner: string, tile: string): string =>
    `${owner}'s ${tile} is mortgaged, so ${who} pays no rent.`,
  frozenRent: (who: string, owner: string, tile: string): string =>
    `${owner}'s ${tile} is frozen, so ${who} pays no rent.`,
  frozen: (who: string, owner: string, tile: string): string =>
    `${owner}'s ${tile} earns nothing until ${who}'s next turn.`,
  thawed: (tile: string): string => `${tile} is no longer frozen.`,
  unsold: (tile: string): string => `${tile} stays with the Bank.`,
  pot: (amount: string): string => `The pot now holds ${amount}.`,
  tookPot: (who: string, amount: string): string => `${who} takes the pot of ${amount}.`,
  wealth: (cash: string, properties: string, buildings: string, all: string): string =>
    `Cash ${cash}, properties ${properties} and buildings ${buildings} make a wealth of ${all}`,
  flatTax: (who: string, amount: string, wealth: string): string =>
    `${who} chooses the flat income tax of ${amount}. ${wealth}.`,
  percentTax: (who: string, amount: string, wealth: string, percent: number): string =>
    `${who} chooses the ${percent}% income tax. ${wealth}, so it is ${amount}.`,
  shielded: (who: string, charge: string): string => `The shield saves ${who} from paying for ${charge}.`,
  shieldedFromJail: (who: string): string => `The shield keeps ${who} out of jail.`,
  inDebt: (who: string, creditor: string, amount: string, charge: string, cash: string, raisable: string): string =>
    `${who} owes ${creditor} ${amount} for ${charge}, but has ${cash} in cash, and could raise ${raisable} more.`,
  paid: (who: string, creditor: string, amount: string, charge: string): string =>
    `${who} pays ${creditor} ${amount} for ${charge}.`,
  bankrupt: (who: string, creditor: string, assets: string): string =>
    `${who} is bankrupt, and leaves the game. ${assets} pass to ${creditor}.`,
  playersLeft: (who: string): string => `Still in the game: ${who}.`,
  builtHouse: (who: string, tile: string, price: string, houses: string): string =>
    `${who} builds a house on ${tile} for ${price}. It now has ${houses}.`,
  builtHotel: (who: string, tile: string, price: string): string => `${who} builds a hotel on ${tile} for ${price}.`,
  soldBuildings: (who: string, tile: string, amount: string): string =>
    `${who} sells the buildings on ${tile} for ${amount}.`,
  sold: (who: string, tile: string, amount: string): string => `${who} sells ${tile} to the Bank for ${amount}.`,
  mortgaged: (who: string, tile: string, amount: string): string => `${who} mortgages ${tile} for ${amount}.`,
  redeemed: (who: string, tile: string, amount: string): string => `${who} redeems ${tile} for ${amount}.`,
  demolished: (owner: string, tile: string, buildings: string): string => `${owner} loses ${buildings} on ${tile}.`,
  festival: (who: string, tile: string, multiplier: number, from: string, to: string, turns: string): string =>
    `${who} holds a festival on ${tile}: rent ${from} -> ${to} (x${multiplier}) for ${turns}.`,
  festivalAtMost: 'That is the most that a festival can give.',
  festivalEnded: (tile: string): string => `The festival on ${tile} is over.`,
  noFestival: (who: string): string => `${who} has no property to hold a festival on.`,
  chance: (who: string, text: string): string => `${who} draws a Chance card: "${text}"`,
  chanceCards: {
    nearestStation: 'Go to the nearest station.',
    backThree: 'Go back three tiles.',
    goToJail: 'Go to jail.',
    jailFree: 'Get out of jail free. Keep this card until you need it.',
  } satisfies Record<ChanceCard, string>,
  chest: (who: string, text: string): string => `${who} draws a Community Chest card: "${text}"`,
  chestCards: {
    birthday: (amount) => `It is your birthday. Collect ${amount} from each player.`,
    doctor: (amount) => `Doctor's fee. Pay ${amount}.`,
    election: (amount) => `You are running for office. Pay each player ${amount}.`,
  } satisfies Record<ChestCard, (amount: string) => string>,
  jailed: {
    tile: (who) => `${who} is sent to jail by that tile, and the turn is over.`,
    card: (who) => `${who} goes to jail, and the turn is over.`,
    doubles: (who) => `A third double! ${who} goes to jail for speeding, and the turn is over.`,
  } satisfies Record<JailCause, (who: string) => string>,
  stayedInJail: (who: string, turn: number): string => `No double: ${who} stays in jail (try ${turn} of 3).`,
  freed: {
    fine: (who: string): string => `${who} is out of jail.`,
    double: (who: string): string => `A double! ${who} is out of jail.`,
    card: (who: string): string => `${who} uses a get-out-of-jail card, and is free.`,
  },
  ended: {
    limit: 'Game over: the last round has been played.',
    last: 'Game over: all but one player are bankrupt.',
    capped: 'Game stopped: it has no limit and has reached the round cap.',
  } satisfies Record<Ending, string>,
  /** What set the winner apart. `money` is one of `winBy`. */
  decided: {
    money: (money: string): string => `The most ${money} wins.`,
    properties: (money: string): string => `The leaders have the same ${money}, so the most properties win.`,
    cards: (money: string): string =>
      `The leaders have the same ${money} and number of properties, so the most skill cards win.`,
    shared: (money: string): string =>
      `The leaders have the same ${money} and numbers of properties and skill cards, so they share the win.`,
  },
  winBy: { cash: 'cash', wealth: 'wealth' },
  winner: (who: string): string => `Winner: ${who}`,
  winners: (who: string): string => `Winners, in a tie: ${who}`,
  saved: (file: string): string => `Game saved to ${file}.`,
  loaded: (file: string): string => `Game loaded from ${file}.`,
  replaced: (who: string, standIn: string, cause: string): string =>
    `${who}'s strategy has failed (${cause}). From here on, ${standIn} plays for it.`,
};

const id: typeof en = {
  turn: (round, who) => `${round}: giliran ${who}`,
  drew: (who, card) => `${who} mengambil ${card}.`,
  discarded: (who, card) => `${who} membuang ${card}.`,
  hiddenCard: 'satu kartu kemampuan',
  usedCard: (who, card, effect) => `${who} memakai ${card} (${effect}).`,
  usedCardOn: (who, card, target) => `${who} memakai ${card} dengan sasaran ${target}.`,
  effects: {
    move: (steps) => `maju ${steps} petak`,
    discount: (percent) => `diskon ${percent}% untuk lahan yang dibeli pada giliran ini`,
    shield: () => 'kebal sewa, pajak, tagihan kartu, dan penjara pada giliran ini',
    teleport: () => 'pindah ke petak lain mana pun',
    lasso: () => 'tarik lawan yang ada di depan ke petakmu',
    demolition: () => 'hancurkan semua bangunan di satu lahan lawan',
    swap: () => 'tukar petak dengan lawan yang tidak di penjara',
    freeze: () => 'hentikan sewa satu properti lawan sampai giliranmu berikutnya',
  },
  rolled: (who, first, second) => `${who} melempar dadu: ${first} + ${second} = ${first + second}.`,
  double: (who) => `Double! ${who} mendapat satu lemparan lagi.`,
  moved: {
    dice: (who, tile) => `${who} mendarat di ${tile}.`,
    moveCard: (who, tile) => `${who} maju ke ${tile}.`,
    nearestStation: (who, tile) => `${who} pergi ke ${tile}.`,
    backThree: (who, tile) => `${who} mundur ke ${tile}.`,
    teleport: (who, tile) => `${who} berteleportasi ke ${tile}.`,
    lasso: (who, tile) => `${who} ditarik mundur ke ${tile}.`,
    swap: (who, tile) => `${who} bertukar tempat ke ${tile}.`,
  },
  visiting: 'Hanya mampir.',
  salary: (who, amount) => `${who} menerima gaji ${amount} di GO.`,
  bought: (who, tile, price) => `${who} membeli ${tile} seharga ${price}.`,
  claimed: (who, tile) => `${tile} belum berpemilik, dan kini menjadi milik ${who} secara gratis.`,
  declined: (who, tile, price) => `${who} tidak membeli ${tile} seharga ${price}.`,
  cannotAfford: (who, tile, price) => `Uang ${who} tidak cukup untuk membeli ${tile} seharga ${price}.`,
  auction: (tile, order) => `${tile} dilelang. Urutan lelang: ${order}.`,
  bid: (who, amount) => `${who} menawar ${amount}.`,
  passed: (who) => `${who} tidak menawar.`,
  outbid: (who) => `${who} tidak sanggup menawar lebih tinggi.`,
  bidding: (bids, who, leader, amount) =>
    `Setelah ${bids} tawaran oleh ${who}, ${leader} unggul dengan ${amount}. CETAK_LOG merinci semuanya.`,
  auctionWon: (who, tile, amount) => `${who} memenangkan lelang dan mendapat ${tile} seharga ${amount}.`,
  rentDue: (who, owner, tile, amount) => `${tile} milik ${owner}: ${who} dikenai sewa ${amount}.`,
  builtRent: (buildings) => `Di sana ada ${buildings}.`,
  festivalRent: (multiplier, turns) => `Festival di sana membuatnya x${multiplier}, sisa ${turns}.`,
  noRent: (who, owner, tile) => `${tile} milik ${owner} sedang digadaikan, jadi ${who} tidak membayar sewa.`,
  frozenRent: (who, owner, tile) => `${tile} milik ${owner} sedang dibekukan, jadi ${who} tidak membayar sewa.`,
  frozen: (who, owner, tile) => `${tile} milik ${owner} tidak menghasilkan sewa sampai giliran ${who} berikutnya.`,
  thawed: (tile) => `${tile} tidak lagi dibekukan.`,
  unsold: (tile) => `${tile} tetap milik Bank.`,
  pot: (amount) => `Uang di parkir bebas kini ${amount}.`,
  tookPot: (who, amount) => `${who} mengambil ${amount} di parkir bebas.`,
  wealth: (cash, properties, buildings, all) =>
    `Uang ${cash}, properti ${properties}, dan bangunan ${buildings} berjumlah kekayaan ${all}`,
  flatTax: (who, amount, wealth) => `${who} memilih pajak penghasilan flat ${amount}. ${wealth}.`,
  percentTax: (who, amount, wealth, percent) =>
    `${who} memilih pajak penghasilan ${percent}%. ${wealth}, jadi pajaknya ${amount}.`,
  shielded: (who, charge) => `Perisai melindungi ${who} dari ${charge}.`,
  shieldedFromJail: (who) => `Perisai melindungi ${who} dari penjara.`,
  inDebt: (who, creditor, amount, charge, cash, raisable) =>
    `${who} berutang ${charge} ${amount} kepada ${creditor}, tetapi uangnya ${cash}, dan likuidasi bisa menambah ${raisable}.`,
  paid: (who, creditor, amount, charge) => `${who} membayar ${charge} ${amount} kepada ${creditor}.`,
  bankrupt: (who, creditor, assets) => `${who} bangkrut dan keluar dari permainan. ${assets} beralih ke ${creditor}.`,
  playersLeft: (who) => `Yang masih bermain: ${who}.`,
  builtHouse: (who, tile, price, houses) => `${who} membangun rumah di ${tile} seharga ${price}. Kini ada ${houses}.`,
  builtHotel: (who, tile, price) => `${who} membangun hotel di ${tile} seharga ${price}.`,
  soldBuildings: (who, tile, amount) => `${who} menjual bangunan di ${tile} seharga ${amount}.`,
  sold: (who, tile, amount) => `${who} menjual ${tile} ke Bank seharga ${amount}.`,
  mortgaged: (who, tile, amount) => `${who} menggadaikan ${tile} dan menerima ${amount}.`,
  redeemed: (who, tile, amount) => `${who} menebus ${tile} seharga ${amount}.`,
  demolished: (owner, tile, buildings) => `${owner} kehilangan ${buildings} di ${tile}.`,
  festival: (who, tile, multiplier, from, to, turns) =>
    `${who} menggelar festival di ${tile}: sewa ${from} -> ${to} (x${multiplier}) selama ${turns}.`,
  festivalAtMost: 'Efek festival itu sudah maksimum.',
  festivalEnded: (tile) => `Festival di ${tile} berakhir.`,
  noFestival: (who) => `${who} belum punya properti untuk menggelar festival.`,
  chance: (who, text) => `${who} mengambil kartu Kesempatan: "${text}"`,
  chanceCards: {
    nearestStation: 'Pergi ke stasiun terdekat.',
    backThree: 'Mundur tiga petak.',
    goToJail: 'Masuk penjara.',
    jailFree: 'Bebas dari penjara. Simpan kartu ini sampai diperlukan.',
  },
  chest: (who, text) => `${who} mengambil kartu Dana Umum: "${text}"`,
  chestCards: {
    birthday: (amount) => `Hari ini ulang tahunmu. Terima ${amount} dari setiap pemain.`,
    doctor: (amount) => `Biaya dokter. Bayar ${amount}.`,
    election: (amount) => `Kamu maju sebagai caleg. Bayar ${amount} kepada setiap pemain.`,
  },
  jailed: {
    tile: (who) => `Petak itu mengirim ${who} ke penjara, dan gilirannya berakhir.`,
    card: (who) => `${who} masuk penjara, dan gilirannya berakhir.`,
    doubles: (who) => `Double ketiga! ${who} masuk penjara karena mengebut, dan gilirannya berakhir.`,
  },
  stayedInJail: (who, turn) => `Bukan double: ${who} tetap di penjara (percobaan ${turn} dari 3).`,
  freed: {
    fine: (who) => `${who} keluar dari penjara.`,
    double: (who) => `Double! ${who} keluar dari penjara.`,
    card: (who) => `${who} memakai kartu bebas penjara dan keluar.`,
  },
  ended: {
    limit: 'Permainan selesai: putaran terakhir sudah dimainkan.',
    last: 'Permainan selesai: semua pemain bangkrut kecuali satu.',
    capped: 'Permainan dihentikan: permainan tanpa batas ini mencapai jumlah putaran maksimum.',
  },
  decided: {
    money: (money) => `${money} terbanyak menang.`,
    properties: (money) => `${money} para pemain teratas sama, jadi properti terbanyak menang.`,
    cards: (money) => `${money} dan jumlah properti para pemain teratas sama, jadi kartu kemampuan terbanyak menang.`,
    shared: (money) =>
      `${money}, jumlah properti, dan jumlah kartu para pemain teratas sama, jadi mereka menang bersama.`,
  },
  winBy: { cash: 'Uang', wealth: 'Kekayaan' },
  winner: (who) => `Pemenang: ${who}`,
  winners: (who) => `Pemenang bersama: ${who}`,
  saved: (file) => `Permainan disimpan ke ${file}.`,
  loaded: (file) => `Permainan dimuat dari ${file}.`,
  replaced: (who, standIn, cause) => `Strategi ${who} gagal (${cause}). Mulai sekarang ${standIn} menggantikannya.`,
};

/** What happens in a match. */
export const STORY = { en, id };
