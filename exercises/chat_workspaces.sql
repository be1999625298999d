CREATE TABLE person (uid int PRIMARY KEY, nick text, fullname text, jobtitle text, tz text, isguest int, lastseen text);
CREATE TABLE room (id int PRIMARY KEY, name text, topic text, visibility text, founder int REFERENCES person(uid), openedyr text, retentiondays int);
CREATE TABLE membership (room int REFERENCES room(id), uid int REFERENCES person(uid), role text, unread int, muted int, PRIMARY KEY (room, uid));
CREATE TABLE post (id int PRIMARY KEY, room int REFERENCES room(id), writer int REFERENCES person(uid), body text, postedat text, reactions int, replies int, pinned int);
CREATE TABLE dm (id int PRIMARY KEY, sender int REFERENCES person(uid), recipient int REFERENCES person(uid), sentat text, chars int);
INSERT INTO person VALUES (1,'bea','Bea Lorne','Product Designer','CET',0,'2024-10-01'),(2,'zed','Zed Mahler','Contractor','JST',1,'2024-06-11');
INSERT INTO room VALUES (1,'watercooler','Weekend plans','Public',1,'2019',90),(2,'launch','Release prep','Invite Only',2,'2024',365);
INSERT INTO membership VALUES (1,1,'Admin',0,0),(1,2,'Reader',140,1),(2,2,'Admin',3,0);
INSERT INTO post VALUES (1,1,2,'lunch at noon?','2024-05-02',6,11,0),(2,2,1,'deadline moved','2024-09-20',19,4,1);
INSERT INTO dm VALUES (1,1,2,'2024-05-03',80),(2,2,1,'2024-05-04',410);

-- ? How many direct messages has Bea Lorne sent?
-- ? Count the DMs whose sender is Bea Lorne.
SELECT count(*) FROM dm AS T1 JOIN person AS T2 ON T1.sender = T2.uid WHERE T2.fullname = 'Bea Lorne';

-- ? How many direct messages has Bea Lorne received?
-- ? Count the DMs addressed to Bea Lorne.
SELECT count(*) FROM dm AS T1 JOIN person AS T2 ON T1.recipient = T2.uid WHERE T2.fullname = 'Bea Lorne';

-- ? What are the names and topics of the rooms founded by guests?
-- ? List name and topic for rooms whose founder is a guest.
SELECT T1.name, T1.topic FROM room AS T1 JOIN person AS T2 ON T1.founder = T2.uid WHERE T2.isguest = 1;

-- ? What are the distinct names and topics of the rooms that have guests as members?
-- ? List name and topic once for rooms in which some member is a guest.
SELECT DISTINCT T1.name, T1.topic FROM room AS T1 JOIN membership AS T2 ON T1.id = T2.room JOIN person AS T3 ON T2.uid = T3.uid WHERE T3.isguest = 1;

-- ? Which room has the most members? Give its id, name and visibility.
-- ? Show the id, name and visibility of the room with the largest number of memberships.
SELECT T1.id, T1.name, T1.visibility FROM room AS T1 JOIN membership AS T2 ON T1.id = T2.room GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which room has the most posts? Give its id, name and visibility.
-- ? Show the id, name and visibility of the room that is posted in most often.
SELECT T1.id, T1.name, T1.visibility FROM room AS T1 JOIN post AS T2 ON T1.id = T2.room GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Who wrote the post with the most replies, and what does it say? Give the nickname and body.
-- ? Show the writer's nick and the body of the most replied to post.
SELECT T1.nick, T2.body FROM person AS T1 JOIN post AS T2 ON T1.uid = T2.writer ORDER BY T2.replies DESC LIMIT 1;

-- ? Whose posts have collected the most reactions overall? Give the nickname and job title.
-- ? Show the nick and job title of the writer with the highest total of reactions.
SELECT T1.nick, T1.jobtitle FROM person AS T1 JOIN post AS T2 ON T1.uid = T2.writer GROUP BY T1.uid ORDER BY sum(T2.reactions) DESC LIMIT 1;

-- ? Find the full names of people who are members of both watercooler and launch.
-- ? Who belongs to the room watercooler as well as the room launch? Give full names.
SELECT T1.fullname FROM person AS T1 JOIN membership AS T2 ON T1.uid = T2.uid JOIN room AS T3 ON T2.room = T3.id WHERE T3.name = 'watercooler' INTERSECT SELECT T1.fullname FROM person AS T1 JOIN membership AS T2 ON T1.uid = T2.uid JOIN room AS T3 ON T2.room = T3.id WHERE T3.name = 'launch';

-- ? Find the full names of people who are members of watercooler but have never written any post.
-- ? Who belongs to the room watercooler and is the writer of no post at all? Give full names.
SELECT T1.fullname FROM person AS T1 JOIN membership AS T2 ON T1.uid = T2.uid JOIN room AS T3 ON T2.room = T3.id WHERE T3.name = 'watercooler' AND T1.uid NOT IN (SELECT writer FROM post);

-- ? For each person in a room, show the nick, the number of rooms joined and the total unread.
-- ? List each member's nickname with how many memberships they have and their unread count summed.
SELECT T1.nick, count(*), sum(T2.unread) FROM person AS T1 JOIN membership AS T2 ON T1.uid = T2.uid GROUP BY T1.uid;

-- ? Which Public rooms have been muted by more than 10 members?
-- ? Name the rooms with visibility Public that have over 10 muted memberships.
SELECT T1.name FROM room AS T1 JOIN membership AS T2 ON T1.id = T2.room WHERE T1.visibility = 'Public' AND T2.muted = 1 GROUP BY T1.id HAVING count(*) > 10;

-- ? What are the names of rooms with no Admin?
-- ? Which rooms have no membership with the role Admin?
SELECT name FROM room WHERE id NOT IN (SELECT room FROM membership WHERE role = 'Admin');

-- ? What are the different names of rooms with a member who is not an Admin?
-- ? Which distinct rooms have some membership with a role other than Admin?
SELECT DISTINCT T1.name FROM room AS T1 JOIN membership AS T2 ON T1.id = T2.room WHERE T2.role != 'Admin';

-- ? List the body, reactions and replies of the pinned posts in launch, newest first.
-- ? What is pinned in the room launch? Show the text and the numbers of reactions and replies, from the latest posted to the earliest.
SELECT T1.body, T1.reactions, T1.replies FROM post AS T1 JOIN room AS T2 ON T1.room = T2.id WHERE T1.pinned = 1 AND T2.name = 'launch' ORDER BY T1.postedat DESC;

-- ? To which different people has zed sent a direct message longer than 200 characters? Give full names.
-- ? List the distinct full names of recipients of DMs of over 200 characters from the nick zed.
SELECT DISTINCT T3.fullname FROM dm AS T1 JOIN person AS T2 ON T1.sender = T2.uid JOIN person AS T3 ON T1.recipient = T3.uid WHERE T2.nick = 'zed' AND T1.chars > 200;

-- ? Which people have received direct messages from at least 5 different senders? Show nick and time zone.
-- ? Give the nicknames and time zones of recipients with DMs from 5 or more distinct people.
SELECT T1.nick, T1.tz FROM person AS T1 JOIN dm AS T2 ON T1.uid = T2.recipient GROUP BY T1.uid HAVING count(DISTINCT T2.sender) >= 5;

-- ? Which people have sent direct messages to at least 5 different recipients? Show nick and time zone.
-- ? Give the nicknames and time zones of senders with DMs to 5 or more distinct people.
SELECT T1.nick, T1.tz FROM person AS T1 JOIN dm AS T2 ON T1.uid = T2.sender GROUP BY T1.uid HAVING count(DISTINCT T2.recipient) >= 5;

-- ? How many members does the oldest room have?
-- ? Count the memberships of the room that was opened in the earliest year.
SELECT count(*) FROM membership WHERE room = (SELECT id FROM room ORDER BY openedyr ASC LIMIT 1);

-- ? Which guests were last seen before 2024-07-01? List full name and job title.
-- ? Show the full names and job titles of guest people whose last seen date is earlier than 2024-07-01.
SELECT fullname, jobtitle FROM person WHERE isguest = 1 AND lastseen < '2024-07-01';

-- ? For each visibility, what are the shortest and longest retention periods?
-- ? Show each room visibility with the minimum and maximum days that messages are retained.
SELECT visibility, min(retentiondays), max(retentiondays) FROM room GROUP BY visibility;

-- ? What is the average number of replies to posts in Invite Only rooms opened since 2022?
-- ? For rooms with visibility Invite Only and an opening year of 2022 or later, how many replies does a post get on average?
SELECT avg(T1.replies) FROM post AS T1 JOIN room AS T2 ON T1.room = T2.id WHERE T2.visibility = 'Invite Only' AND T2.openedyr >= 2022;

-- ? How many people have neither written a post nor sent a direct message?
-- ? Count the persons who are the writer of no post and the sender of no DM.
SELECT count(*) FROM person WHERE uid NOT IN (SELECT writer FROM post) AND uid NOT IN (SELECT sender FROM dm);

-- ? What are the ids of people who have either written a post or sent a direct message?
-- ? List the user ids that appear as a post writer or as a DM sender.
SELECT writer FROM post UNION SELECT sender FROM dm;

-- ? Which posts mention "deadline" and have more reactions than average? Give the id and date posted.
-- ? Show id and posting date for posts whose body contains "deadline" and whose reactions exceed the mean of all posts.
SELECT id, postedat FROM post WHERE body LIKE '%deadline%' AND reactions > (SELECT avg(reactions) FROM post);

-- ? In which time zone are the most people who are not guests?
-- ? Give the most common time zone among non-guest persons.
SELECT tz FROM person WHERE isguest = 0 GROUP BY tz ORDER BY count(*) DESC LIMIT 1;

-- ? Show the nick, room name and role for the 5 memberships with the most unread.
-- ? Which 5 memberships have the highest unread counts? List the person's nickname, the name of the room and the role.
SELECT T2.nick, T3.name, T1.role FROM membership AS T1 JOIN person AS T2 ON T1.uid = T2.uid JOIN room AS T3 ON T1.room = T3.id ORDER BY T1.unread DESC LIMIT 5;

-- ? How many posts were written by the founder of the room they are in?
-- ? Count the posts whose writer is also that room's founder.
SELECT count(*) FROM post AS T1 JOIN room AS T2 ON T1.room = T2.id WHERE T1.writer = T2.founder;

-- ? List the job titles from the longest to the shortest average direct message sent.
-- ? Order the senders' job titles by the mean characters of their DMs, descending.
SELECT T1.jobtitle FROM person AS T1 JOIN dm AS T2 ON T1.uid = T2.sender GROUP BY T1.jobtitle ORDER BY avg(T2.chars) DESC;

-- ? Which rooms retain messages for under 100 days or have over 1000 posts?
-- ? Name the rooms that either have retention below 100 days or contain more than 1000 posts.
SELECT name FROM room WHERE retentiondays < 100 UNION SELECT T1.name FROM room AS T1 JOIN post AS T2 ON T1.id = T2.room GROUP BY T1.id HAVING count(*) > 1000;
