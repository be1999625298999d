CREATE TABLE members (member_no int PRIMARY KEY, first_nm text, last_nm text, postcode text, credits int, date_joined text);
CREATE TABLE jigsaws (jig_no int PRIMARY KEY, title text, scene text, material text, piece_count int, missing_count int, w_cm int, h_cm int, rrp real, donor int REFERENCES members(member_no));
CREATE TABLE swaps (id int PRIMARY KEY, jig_no int REFERENCES jigsaws(jig_no), sender int REFERENCES members(member_no), receiver int REFERENCES members(member_no), date_posted text, date_arrived text, postage real);
CREATE TABLE completions (jig_no int REFERENCES jigsaws(jig_no), member_no int REFERENCES members(member_no), hrs real, stars int);
INSERT INTO members VALUES (1,'Wendy','Ash','LS6',12,'2019-01-08'),(2,'Tariq','Bell','YO1',3,'2023-07-22');
INSERT INTO jigsaws VALUES (1,'Harbour at Dusk','Seaside','Cardboard',1000,0,68,48,15,1),(2,'101 Teapots','Still Life','Wood',500,2,40,50,42,2);
INSERT INTO swaps VALUES (1,1,1,2,'2024-01-05','2024-01-09',3.4),(2,2,2,1,'2024-02-11','2024-02-13',4.9);
INSERT INTO completions VALUES (1,2,14,5),(2,1,6.5,3);

-- ? What is the piece count of the jigsaw 101 Teapots?
-- ? How many bits should 101 Teapots have when whole?
SELECT piece_count FROM jigsaws WHERE title = '101 Teapots';

-- ? What is the missing count of the jigsaw 101 Teapots?
-- ? How many bits has 101 Teapots lost?
SELECT missing_count FROM jigsaws WHERE title = '101 Teapots';

-- ? What is the swap count of the jigsaw 101 Teapots?
-- ? How many times has 101 Teapots changed hands?
SELECT count(*) FROM swaps AS T1 JOIN jigsaws AS T2 ON T1.jig_no = T2.jig_no WHERE T2.title = '101 Teapots';

-- ? Titles of jigsaws in swaps whose sender has first name Wendy.
-- ? What puzzles has Wendy mailed out?
SELECT DISTINCT T1.title FROM jigsaws AS T1 JOIN swaps AS T2 ON T1.jig_no = T2.jig_no JOIN members AS T3 ON T2.sender = T3.member_no WHERE T3.first_nm = 'Wendy';

-- ? Titles of jigsaws in swaps whose receiver has first name Wendy.
-- ? What puzzles were mailed to Wendy?
SELECT DISTINCT T1.title FROM jigsaws AS T1 JOIN swaps AS T2 ON T1.jig_no = T2.jig_no JOIN members AS T3 ON T2.receiver = T3.member_no WHERE T3.first_nm = 'Wendy';

-- ? Titles of jigsaws whose donor has first name Wendy.
-- ? What puzzles did Wendy give to the club?
SELECT T1.title FROM jigsaws AS T1 JOIN members AS T2 ON T1.donor = T2.member_no WHERE T2.first_nm = 'Wendy';

-- ? Title of the jigsaw with the greatest width.
-- ? Which puzzle measures most across?
SELECT title FROM jigsaws ORDER BY w_cm DESC LIMIT 1;

-- ? Title of the jigsaw with the greatest recommended retail price.
-- ? Which puzzle costs most in the shops?
SELECT title FROM jigsaws ORDER BY rrp DESC LIMIT 1;

-- ? Title of the jigsaw with the greatest average hours in completions.
-- ? Which puzzle takes people longest on average?
SELECT T1.title FROM jigsaws AS T1 JOIN completions AS T2 ON T1.jig_no = T2.jig_no GROUP BY T1.jig_no ORDER BY avg(T2.hrs) DESC LIMIT 1;

-- ? Last name of the member with the most credits.
-- ? Surname of whoever has the biggest token balance?
SELECT last_nm FROM members ORDER BY credits DESC LIMIT 1;

-- ? Last name of the member with the most completions.
-- ? Surname of whoever has finished the most puzzles?
SELECT T1.last_nm FROM members AS T1 JOIN completions AS T2 ON T1.member_no = T2.member_no GROUP BY T1.member_no ORDER BY count(*) DESC LIMIT 1;

-- ? How many swaps were posted after 2024-02-01?
-- ? Count parcels sent off later than 2024-02-01.
SELECT count(*) FROM swaps WHERE date_posted > '2024-02-01';

-- ? How many swaps arrived no later than 2024-02-01?
-- ? Count parcels delivered on or before 2024-02-01.
SELECT count(*) FROM swaps WHERE date_arrived <= '2024-02-01';

-- ? Member numbers that are a receiver but never a sender.
-- ? Ids of people who get parcels and have mailed none.
SELECT receiver FROM swaps EXCEPT SELECT sender FROM swaps;

-- ? Member numbers that are a sender but never a receiver.
-- ? Ids of people who mail parcels and have got none.
SELECT sender FROM swaps EXCEPT SELECT receiver FROM swaps;

-- ? Scenes that exist in both Wood and Cardboard with a piece count of 1000.
-- ? What picture subjects come as a 1000-bit puzzle in Wood and also as a 1000-bit one in Cardboard?
SELECT scene FROM jigsaws WHERE material = 'Wood' AND piece_count = 1000 INTERSECT SELECT scene FROM jigsaws WHERE material = 'Cardboard' AND piece_count = 1000;

-- ? Distinct scenes of jigsaws that are Wood or have a piece count of 1000.
-- ? What different picture subjects come either in Wood or with 1000 bits?
SELECT DISTINCT scene FROM jigsaws WHERE material = 'Wood' OR piece_count = 1000;

-- ? Show each swap's id, its posted and arrived dates, and the sender's and receiver's postcodes.
-- ? For every parcel give the id, when it left and when it came. Then the postal area it went from and the one it went to.
SELECT T1.id, T1.date_posted, T1.date_arrived, T2.postcode, T3.postcode FROM swaps AS T1 JOIN members AS T2 ON T1.sender = T2.member_no JOIN members AS T3 ON T1.receiver = T3.member_no;

-- ? Show the title, height, width and material of Seaside jigsaws.
-- ? For Seaside puzzles say what they're called, how tall and wide. And what they're made of.
SELECT title, h_cm, w_cm, material FROM jigsaws WHERE scene = 'Seaside';

-- ? Jigsaw numbers with more than 3 completions.
-- ? Ids of puzzles finished over 3 times.
SELECT jig_no FROM completions GROUP BY jig_no HAVING count(*) > 3;

-- ? Jigsaw numbers with more than 3 stars on average.
-- ? Ids of puzzles whose mean rating is over 3.
SELECT jig_no FROM completions GROUP BY jig_no HAVING avg(stars) > 3;

-- ? First and last names of members, by date joined from latest to earliest.
-- ? Full names of everybody, newcomers at the top.
SELECT first_nm, last_nm FROM members ORDER BY date_joined DESC;

-- ? First and last names of senders, by their total postage from highest to lowest.
-- ? Full names of people who mail parcels, biggest overall spenders on stamps at the top.
SELECT T1.first_nm, T1.last_nm FROM members AS T1 JOIN swaps AS T2 ON T1.member_no = T2.sender GROUP BY T1.member_no ORDER BY sum(T2.postage) DESC;

-- ? Average piece count of jigsaws with no completions.
-- ? How many bits, on average, in the puzzles nobody has finished?
SELECT avg(piece_count) FROM jigsaws WHERE jig_no NOT IN (SELECT jig_no FROM completions);

-- ? Titles of jigsaws with a piece count above the largest Wood jigsaw's.
-- ? Which puzzles have more bits than any and every Wood one?
SELECT title FROM jigsaws WHERE piece_count > (SELECT max(piece_count) FROM jigsaws WHERE material = 'Wood');

-- ? What's the highest postage a member paid on a swap?
-- ? how much was the dearest parcel to send
SELECT max(postage) FROM swaps;

-- ? How many jigsaws have a missing count of 0?
-- ? number of puzzles with 0 lost bits
SELECT count(*) FROM jigsaws WHERE missing_count = 0;

-- ? What is the sum of the missing counts?
-- ? number of bits lost across all puzzles
SELECT sum(missing_count) FROM jigsaws;

-- ? Date joined of the member Tariq Bell.
-- ? When did Tariq Bell sign up?
SELECT date_joined FROM members WHERE first_nm = 'Tariq' AND last_nm = 'Bell';

-- ? List jigsaw titles containing Dusk.
-- ? got any puzzle with "Dusk" in its name?
SELECT title FROM jigsaws WHERE title LIKE '%Dusk%';

-- ? Show postcodes and the number of members in each.
-- ? Which postal areas do people live in, and how many per area?
SELECT postcode, count(*) FROM members GROUP BY postcode;
