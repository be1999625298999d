CREATE TABLE members (id int PRIMARY KEY, username text, real_name text, joined text, reputation int, role text, is_banned int);
CREATE TABLE boards (id int PRIMARY KEY, title text, moderator int REFERENCES members(id), minimum_age int);
CREATE TABLE threads (id int PRIMARY KEY, title text, board_id int REFERENCES boards(id), started_by int REFERENCES members(id), views int, num_replies int, created text);
CREATE TABLE messages (id int PRIMARY KEY, sender int REFERENCES members(id), recipient int REFERENCES members(id), subject text, word_count int);
INSERT INTO members VALUES (1,'mossback','Tom Elvey','2015-02-11',4200,'Admin',0),(2,'quillpen','Asha Roon','2019-08-30',870,'Regular',0),(3,'zedzed','Carl Minto','2022-12-01',12,'Newcomer',1),(4,'larkspur','Bea Tolan','2020-05-17',1500,'Regular',0);
INSERT INTO boards VALUES (1,'Woodwork',1,13),(2,'Baking',4,13),(3,'Marketplace',1,18);
INSERT INTO threads VALUES (1,'Help with dovetails',1,2,930,14,'2023-01-09'),(2,'Flat sourdough',2,2,2100,41,'2023-03-22'),(3,'Lathe for sale',3,3,75,0,'2023-06-02');
INSERT INTO messages VALUES (1,1,3,'Warning',60),(2,2,1,'Thanks',25),(3,4,1,'Rules',180);

-- ? Find the username of the member who is the recipient of the most messages.
-- ? Who gets the most messages? Give the handle.
SELECT T1.username FROM members AS T1 JOIN messages AS T2 ON T1.id = T2.recipient GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the subjects of messages whose sender has the username mossback.
-- ? What were the messages written by mossback about?
SELECT T2.subject FROM members AS T1 JOIN messages AS T2 ON T1.id = T2.sender WHERE T1.username = 'mossback';

-- ? Show the title and number of replies of the thread with the most views.
-- ? Which discussion is the most read, and how many answers did it get?
SELECT title, num_replies FROM threads ORDER BY views DESC LIMIT 1;

-- ? Give the real names of members who have started no thread.
-- ? Who has never opened a discussion? Use their actual names.
SELECT real_name FROM members WHERE id NOT IN (SELECT started_by FROM threads);

-- ? For each role, what is the average reputation of members?
-- ? Show the roles with the mean reputation score of the people holding them.
SELECT role, avg(reputation) FROM members GROUP BY role;

-- ? Which member ids are both a sender and a recipient of messages?
-- ? Give the ids of people who have written a message and also received one.
SELECT sender FROM messages INTERSECT SELECT recipient FROM messages;

-- ? What is the minimum age of the board titled Marketplace?
-- ? How old do you have to be to use Marketplace?
SELECT minimum_age FROM boards WHERE title = 'Marketplace';

-- ? List the titles of threads on the board titled Baking.
-- ? What discussions are there in Baking?
SELECT T1.title FROM threads AS T1 JOIN boards AS T2 ON T1.board_id = T2.id WHERE T2.title = 'Baking';

-- ? Show the joined date, role and username of all members.
-- ? When did each person sign up, what is their rank, and what handle do they use?
SELECT joined, role, username FROM members;

-- ? Find the ids of members who started at least 2 threads.
-- ? Who has opened two or more discussions? Ids are enough.
SELECT started_by FROM threads GROUP BY started_by HAVING count(*) >= 2;

-- ? List the usernames of members who joined after the member quillpen.
-- ? Which handles signed up later than quillpen did?
SELECT username FROM members WHERE joined > (SELECT joined FROM members WHERE username = 'quillpen');

-- ? Give each board's title and the real name of its moderator.
-- ? List the boards along with the actual name of whoever moderates them.
SELECT T1.title, T2.real_name FROM boards AS T1 JOIN members AS T2 ON T1.moderator = T2.id;

-- ? Count the members who are not banned and have a reputation of at least 1000.
-- ? How many people with 1000 reputation or more are free of a ban?
SELECT count(*) FROM members WHERE is_banned = 0 AND reputation >= 1000;

-- ? Show the usernames of members who started threads on Woodwork but not on Marketplace.
-- ? Which handles have opened a discussion in Woodwork and none in Marketplace?
SELECT T1.username FROM members AS T1 JOIN threads AS T2 ON T1.id = T2.started_by JOIN boards AS T3 ON T2.board_id = T3.id WHERE T3.title = 'Woodwork' EXCEPT SELECT T1.username FROM members AS T1 JOIN threads AS T2 ON T1.id = T2.started_by JOIN boards AS T3 ON T2.board_id = T3.id WHERE T3.title = 'Marketplace';

-- ? For each board, show the title and the total views of its threads.
-- ? Name every board and say how many times its discussions were read in all.
SELECT T1.title, sum(T2.views) FROM boards AS T1 JOIN threads AS T2 ON T1.id = T2.board_id GROUP BY T1.id;

-- ? Which thread titles contain the word help?
-- ? Find the discussions with "help" in the heading.
SELECT title FROM threads WHERE title LIKE '%help%';

-- ? What is the average reputation of members who are not the recipient of any message?
-- ? Among people nobody has written to, what is the mean reputation?
SELECT avg(reputation) FROM members WHERE id NOT IN (SELECT recipient FROM messages);

-- ? Give the board id with the highest total number of replies.
-- ? On which board were the most answers posted? Return its id.
SELECT board_id FROM threads GROUP BY board_id ORDER BY sum(num_replies) DESC LIMIT 1;

-- ? How many threads were started by banned members?
-- ? Count the discussions whose author is under a ban.
SELECT count(*) FROM threads AS T1 JOIN members AS T2 ON T1.started_by = T2.id WHERE T2.is_banned = 1;

-- ? List thread titles ordered by created date, latest first.
-- ? Show the discussions from newest to oldest.
SELECT title FROM threads ORDER BY created DESC;

-- ? Find the ids of members who are a moderator of a board or have started a thread.
-- ? Who either moderates or has opened a discussion? Give ids.
SELECT moderator FROM boards UNION SELECT started_by FROM threads;

-- ? Give the usernames of the recipients of messages sent by larkspur.
-- ? Which handles has larkspur written to?
SELECT T3.username FROM messages AS T1 JOIN members AS T2 ON T1.sender = T2.id JOIN members AS T3 ON T1.recipient = T3.id WHERE T2.username = 'larkspur';

-- ? Show each sender id with the maximum word count of their messages.
-- ? For every id that has sent messages, how long was the longest?
SELECT sender, max(word_count) FROM messages GROUP BY sender;

-- ? Which threads have fewer views than the average?
-- ? Name the discussions that are read less than average.
SELECT title FROM threads WHERE views < (SELECT avg(views) FROM threads);

-- ? What is the sum of the number of replies over threads with more than 500 views?
-- ? How many answers did the discussions read over 500 times get altogether?
SELECT sum(num_replies) FROM threads WHERE views > 500;

-- ? Find the usernames and roles of members who are moderator of more than 1 board.
-- ? Who looks after more than one board? Show their handle and rank.
SELECT T1.username, T1.role FROM members AS T1 JOIN boards AS T2 ON T1.id = T2.moderator GROUP BY T1.id HAVING count(*) > 1;

-- ? Return the word count and subject of each message.
-- ? How long is each message and what is it about?
SELECT word_count, subject FROM messages;

-- ? Count the members who are a sender of messages but never a recipient.
-- ? How many people have written messages without ever getting one?
SELECT count(*) FROM (SELECT sender FROM messages EXCEPT SELECT recipient FROM messages);

-- ? What is the real name of the member with the earliest joined date?
-- ? Who has been a member the longest? Give the actual name.
SELECT real_name FROM members ORDER BY joined LIMIT 1;

-- ? List the titles of threads on boards whose moderator has the real name Tom Elvey.
-- ? Which discussions fall under Tom Elvey's moderation?
SELECT T1.title FROM threads AS T1 JOIN boards AS T2 ON T1.board_id = T2.id JOIN members AS T3 ON T2.moderator = T3.id WHERE T3.real_name = 'Tom Elvey';

-- ? Which role has the most members that are not banned?
-- ? Ignoring banned people, what is the commonest rank?
SELECT role FROM members WHERE is_banned = 0 GROUP BY role ORDER BY count(*) DESC LIMIT 1;

-- ? Show the titles of all boards except those with a thread of more than 20 replies.
-- ? On which boards has no discussion drawn over 20 answers?
SELECT title FROM boards EXCEPT SELECT T1.title FROM boards AS T1 JOIN threads AS T2 ON T1.id = T2.board_id WHERE T2.num_replies > 20;
