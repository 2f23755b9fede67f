// The same task in the AtCoder Library's manner: a modint, and a bottom-up lazy tree that pushes at
// every level. Each product carries its length.
#include <iostream>
#include <vector>
using namespace std;

struct Mint {
  static constexpr unsigned M = 998244353;
  unsigned v;
  Mint(unsigned long long x = 0) : v(x % M) {}
  Mint operator+(Mint o) const {
    o.v += v;
    if (o.v >= M) o.v -= M;
    return o;
  }
  Mint operator*(Mint o) const { return 1ULL * v * o.v; }
};

struct Sums { Mint a, b, ab, length; };
struct Add { Mint x, y; };

Sums combine(Sums p, Sums q) { return {p.a + q.a, p.b + q.b, p.ab + q.ab, p.length + q.length}; }
Add compose(Add f, Add g) { return {f.x + g.x, f.y + g.y}; }
Sums act(Add f, Sums p) {
  Mint b = p.b + f.y * p.length;
  return {p.a + f.x * p.length, b, p.ab + f.x * b + f.y * p.a, p.length};
}

struct Tree {
  int height = 0, leaves = 1;
  vector<Sums> sums;
  vector<Add> adds;

  Tree(const vector<Sums>& items) {
    while (leaves < (int)items.size()) leaves *= 2, height++;
    sums.resize(2 * leaves), adds.resize(leaves);
    copy(items.begin(), items.end(), sums.begin() + leaves);
    for (int k = leaves - 1; k > 0; k--) pull(k);
  }
  void pull(int k) { sums[k] = combine(sums[2 * k], sums[2 * k + 1]); }
  void give(int k, Add f) {
    sums[k] = act(f, sums[k]);
    if (k < leaves) adds[k] = compose(f, adds[k]);
  }
  void push(int k) { give(2 * k, adds[k]), give(2 * k + 1, adds[k]), adds[k] = {}; }
  void pushAbove(int l, int r) {
    for (int i = height; i > 0; i--) {
      if (l % (1 << i)) push(l >> i);
      if (r % (1 << i)) push(r >> i);
    }
  }
  Sums prod(int l, int r) {
    pushAbove(l += leaves, r += leaves);
    Sums left, right;
    for (; l < r; l >>= 1, r >>= 1) {
      if (l & 1) left = combine(left, sums[l++]);
      if (r & 1) right = combine(sums[--r], right);
    }
    return combine(left, right);
  }
  void apply(int l, int r, Add f) {
    pushAbove(l += leaves, r += leaves);
    for (int a = l, b = r; a < b; a >>= 1, b >>= 1) {
      if (a & 1) give(a++, f);
      if (b & 1) give(--b, f);
    }
    for (int i = 1; i <= height; i++) {
      if (l % (1 << i)) pull(l >> i);
      if (r % (1 << i)) pull(r >> i);
    }
  }
};

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, q;
  cin >> n >> q;
  vector<int> as(n), bs(n);
  for (int& a : as) cin >> a;
  for (int& b : bs) cin >> b;
  vector<Sums> items;
  for (int i = 0; i < n; i++) items.push_back({as[i], bs[i], Mint(as[i]) * bs[i], 1});
  Tree tree(items);
  while (q--) {
    int type, l, r, x;
    cin >> type >> l >> r;
    if (type == 3) {
      cout << tree.prod(l - 1, r).ab.v << '\n';
    } else {
      cin >> x;
      tree.apply(l - 1, r, type == 1 ? Add{x, 0} : Add{0, x});
    }
  }
}
