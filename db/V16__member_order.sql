-- A member's place on a pasted roster, such as a pupil's 번호. Those without one follow, by name.
alter table group_members add column place bigint;
