/** Very many groups of very few members. Exact arrays take a fraction of the memory of sets. */
export class Groups<Member> {
  private readonly groups = new Map<string, Member[]>();

  of(key: string): readonly Member[] {
    return this.groups.get(key) ?? [];
  }

  add(key: string, member: Member): void {
    this.groups.set(key, this.of(key).concat([member]));
  }

  delete(key: string, member: Member): void {
    const rest = this.of(key).filter((other) => other !== member);
    if (rest.length > 0) this.groups.set(key, rest);
    else this.groups.delete(key);
  }
}
