// The same task and formulas on a plain lazy segment tree. It skips the nodes that have no action.
#include <iostream>
#include <vector>
using namespace std;
using u32 = unsigned;
using u64 = unsigned long long;

constexpr u32 M = 998244353;
struct Node { u32 a, b, ab, x, y; };
vector<Node> t;
vector<u32> A, B;

u32 add(u32 p, u32 q) { return p + q >= M ? p + q - M : p + q; }

void pull(int k) {
  t[k].a = add(t[2 * k].a, t[2 * k + 1].a);
  t[k].b = add(t[2 * k].b, t[2 * k + 1].b);
  t[k].ab = add(t[2 * k].ab, t[2 * k + 1].ab);
}

void give(int k, u64 x, u64 y, int length) {
  Node& p = t[k];
  p.b = (p.b + y * length) % M;
  p.ab = (p.ab + x * p.b + y * p.a) % M;
  p.a = (p.a + x * length) % M;
  p.x = add(p.x, x);
  p.y = add(p.y, y);
}

void push(int k, int lo, int mid, int hi) {
  if (!t[k].x && !t[k].y) return;
  give(2 * k, t[k].x, t[k].y, mid - lo);
  give(2 * k + 1, t[k].x, t[k].y, hi - mid);
  t[k].x = t[k].y = 0;
}

void build(int k, int lo, int hi) {
  if (hi - lo == 1) {
    t[k] = {A[lo] % M, B[lo] % M, u32(u64(A[lo]) * B[lo] % M), 0, 0};
    return;
  }
  int mid = (lo + hi) / 2;
  build(2 * k, lo, mid);
  build(2 * k + 1, mid, hi);
  pull(k);
}

void update(int k, int lo, int hi, int l, int r, u32 x, u32 y) {
  if (l <= lo && hi <= r) return give(k, x, y, hi - lo);
  int mid = (lo + hi) / 2;
  push(k, lo, mid, hi);
  if (l < mid) update(2 * k, lo, mid, l, r, x, y);
  if (mid < r) update(2 * k + 1, mid, hi, l, r, x, y);
  pull(k);
}

u32 query(int k, int lo, int hi, int l, int r) {
  if (l <= lo && hi <= r) return t[k].ab;
  int mid = (lo + hi) / 2;
  push(k, lo, mid, hi);
  return add(l < mid ? query(2 * k, lo, mid, l, r) : 0, mid < r ? query(2 * k + 1, mid, hi, l, r) : 0);
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, q, leaves = 1;
  cin >> n >> q;
  while (leaves < n) leaves *= 2;
  A.resize(n), B.resize(n), t.resize(2 * leaves);
  for (u32& a : A) cin >> a;
  for (u32& b : B) cin >> b;
  build(1, 0, n);
  while (q--) {
    int type, l, r;
    u32 x;
    cin >> type >> l >> r;
    if (type == 3) {
      cout << query(1, 0, n, l - 1, r) << '\n';
    } else {
      cin >> x;
      update(1, 0, n, l - 1, r, type == 1 ? x % M : 0, type == 2 ? x % M : 0);
    }
  }
}
