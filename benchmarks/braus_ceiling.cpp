// How many games of Bräus can be won against random players, given more time or open hands?
// The rules are restated here because the answer takes about a billion playouts.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>

using Cards = unsigned;  // A playable card is a bit, and the higher bit beats.
constexpr int PACK = 36, PLAYABLE = 18, SEVENS = 4, TRICKS = 6, STROKES = 6;

struct Chance {  // SplitMix64, which is cheap to seed
    uint64_t state;
    unsigned below(unsigned limit) {
        uint64_t z = state += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        return ((z ^ z >> 31) >> 32) * limit >> 32;
    }
    Cards one_of(Cards cards) {
        for (int skipped = below(std::popcount(cards)); skipped; skipped--) cards &= cards - 1;
        return cards & -cards;
    }
};

// The even seats are ours, and the odd seats play at random.
struct Deal {
    struct Seat {
        Cards hand, lacks;
        int sevens, size;
        bool has_led;
    };
    std::array<Seat, 6> at{};
    int seats, turn, winner = 0, turns_taken = 0, outcome_seat = 0, tricks[2] = {}, strokes = 0;
    Cards unplayed = (1 << PLAYABLE) - 1, least = 1;

    Deal(int seats, int forehand, Chance& chance) : seats(seats), turn(forehand) {
        std::array<int, PACK> places;
        std::iota(places.begin(), places.end(), 0);
        for (int card = 0; card < PACK; card++) {
            std::swap(places[card], places[card + chance.below(PACK - card)]);
            int seat = places[card] % seats;
            at[seat].size++;
            if (card < PLAYABLE) at[seat].hand |= 1 << card;
            else if (card < PLAYABLE + SEVENS) at[seat].sevens++;
            else if (card == PLAYABLE + SEVENS) outcome_seat = seat;
        }
    }

    // Makes every move that plays no card. Gives the legal cards, or none once `strokes` is set.
    Cards advance() {
        for (;; pass_turn()) {
            if (turns_taken == seats) tricks[winner % 2]++, turn = winner, turns_taken = 0, least = 1;
            Seat& seat = at[turn];
            if (!turns_taken) {
                int side = turn % 2;
                tricks[side] += seat.sevens, seat.size -= seat.sevens;
                seat.sevens = 0, seat.has_led = true;
                if (tricks[side] >= TRICKS) return score(side, tricks[!side] ? 1 : 2);
                if (!unplayed) return score(outcome_seat % 2, tricks[outcome_seat % 2] == TRICKS - 1);
            }
            if (Cards legal = seat.hand & -least) return legal;
            seat.lacks |= -least;
            if (turns_taken) turns_taken++;
        }
    }
    void play(Cards card) {
        at[turn].hand ^= card, at[turn].size--, unplayed ^= card;
        least = card << 1, winner = turn, turns_taken++;
        pass_turn();
    }
    void pass_turn() { turn = turn + 1 == seats ? 0 : turn + 1; }
    Cards score(int side, int count) { return strokes = side ? -count : count, 0; }
};

struct Played {
    int seat;
    Cards card, least;
};
using History = std::vector<Played>;

// The lowest card that nobody can beat, or else the lowest.
Cards by_rule(const Deal& deal, Cards legal) {
    Cards sure = legal & -(1u << std::bit_width(deal.unplayed ^ deal.at[deal.turn].hand));
    if (sure && deal.turns_taken < deal.seats - 1) legal = sure;
    return legal & -legal;
}

int play_out(Deal deal, Cards card, Chance chance) {
    deal.play(card);
    while (Cards legal = deal.advance()) {
        bool is_forced = std::has_single_bit(legal);
        deal.play(is_forced ? legal : deal.turn % 2 ? chance.one_of(legal) : by_rule(deal, legal));
    }
    return deal.strokes;
}

// Deals the unseen cards anew, to fit the passes. Gives the weight of this guess: how likely the
// random players were to play as they did with such hands, and 0 if the cards do not fit.
double imagine(Deal& deal, const History& history, Chance& chance) {
    int room[6] = {}, sevens = 0;
    for (int seat = 0; seat < deal.seats; seat++) {
        if (seat == deal.turn) continue;
        room[seat] = deal.at[seat].size, sevens += deal.at[seat].sevens;
        deal.at[seat].hand = deal.at[seat].sevens = 0;
    }
    double weight = 1;
    auto place = [&](auto fits) {
        int places = 0, seat = 0;
        for (int each = 0; each < deal.seats; each++) places += room[each] * fits(deal.at[each]);
        if (!(weight *= places)) return seat;
        for (int n = chance.below(places); (n -= room[seat] * fits(deal.at[seat])) >= 0;) seat++;
        return room[seat]--, seat;
    };
    for (Cards unseen = deal.unplayed ^ deal.at[deal.turn].hand; unseen;) {
        Cards card = std::bit_floor(unseen);
        deal.at[place([&](auto& seat) { return !(seat.lacks & card); })].hand |= card;
        unseen ^= card;
    }
    while (sevens--) deal.at[place([](auto& seat) { return !seat.has_led; })].sevens++;
    if (deal.outcome_seat != deal.turn) deal.outcome_seat = place([](auto&) { return true; });
    Cards since[6] = {};
    for (auto each = history.rbegin(); each != history.rend(); each++) {
        Cards held = deal.at[each->seat].hand | (since[each->seat] |= each->card);
        if (each->seat % 2) weight /= std::popcount(held & -each->least);
    }
    return weight;
}

template <class Value>
Cards best_of(Cards legal, Value value) {
    Cards best = legal & -legal;
    for (Cards rest = legal ^ best; rest; rest &= rest - 1)
        if (value(rest & -rest) > value(best)) best = rest & -rest;
    return best;
}

Cards by_search(const Deal& deal, Cards legal, const History& history, int playouts) {
    static Chance chance{1};
    double strokes[PLAYABLE] = {};
    for (int n = 0; n < playouts; n += std::popcount(legal)) {
        Deal guess = deal;
        double weight = imagine(guess, history, chance);
        Chance luck{chance.below(-1)};
        for (Cards rest = legal; weight && rest; rest &= rest - 1)
            strokes[std::countr_zero(rest)] += weight * play_out(guess, rest & -rest, luck);
    }
    return best_of(legal, [&](Cards card) { return strokes[std::countr_zero(card)]; });
}

// The strokes to expect after `card`, exactly, if our side sees every hand and plays its best.
double expected(Deal deal, Cards card, std::unordered_map<uint64_t, double>& known) {
    deal.play(card);
    Cards legal = deal.advance();
    if (!legal) return deal.strokes;
    uint64_t key = uint64_t(deal.unplayed) << 20 | deal.least;
    for (int part : {deal.turn, deal.turns_taken, deal.tricks[0], deal.tricks[1]})
        key = key << 3 | part;
    for (auto& seat : deal.at) key = key << 1 | !seat.sevens;
    if (known.contains(key)) return known[key];
    double best = -2, total = 0;
    for (Cards rest = legal; rest; rest &= rest - 1) {
        double strokes = expected(deal, rest & -rest, known);
        best = std::max(best, strokes), total += strokes;
    }
    return known[key] = deal.turn % 2 ? total / std::popcount(legal) : best;
}

bool wins(int seats, const std::string& player, int playouts, Chance chance) {
    int forehand = chance.below(seats), points[2] = {};
    while (std::max(points[0], points[1]) < STROKES) {
        Deal deal(seats, forehand, chance);
        History history;
        std::unordered_map<uint64_t, double> known;
        while (Cards legal = deal.advance()) {
            Cards card;
            if (deal.turn % 2 || std::has_single_bit(legal)) card = chance.one_of(legal);
            else if (player == "rule") card = by_rule(deal, legal);
            else if (player == "open") card = best_of(legal, [&](Cards each) { return expected(deal, each, known); });
            else card = by_search(deal, legal, history, playouts);
            history.push_back({deal.turn, card, deal.least});
            deal.play(card);
        }
        points[deal.strokes < 0] += std::abs(deal.strokes);
        if (deal.strokes) forehand = (forehand + 1) % seats;
    }
    return points[0] >= STROKES;
}

int main(int count, char** words) {
    std::string player = count == 4 ? words[3] : "";
    int seats = count == 4 ? std::atoi(words[1]) : 0, games = count == 4 ? std::atoi(words[2]) : 0;
    int playouts = std::atoi(player.c_str()), won = 0;
    if ((seats != 4 && seats != 6) || games < 1 || (playouts < 1 && player != "rule" && player != "open")) {
        std::fprintf(stderr, "Usage: %s 4|6 GAMES rule|open|PLAYOUTS\n", words[0]);
        return 2;
    }
    for (int seed = 0; seed < games; seed++) won += wins(seats, player, playouts, Chance{uint64_t(seed)});
    double share = double(won) / games;
    std::printf("%.1f%% ± %.1f of %d games\n", 100 * share, 196 * std::sqrt(share * (1 - share) / games), games);
}
