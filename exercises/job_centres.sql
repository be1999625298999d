CREATE TABLE centre (cno int PRIMARY KEY, cname text, town text, desks int);
CREATE TABLE adviser (ano int PRIMARY KEY, aname text, grade text, base int REFERENCES centre(cno));
CREATE TABLE seeker (sno int PRIMARY KEY, sname text, age int, qual text, wksout int, adviser int REFERENCES adviser(ano));
CREATE TABLE firm (id int PRIMARY KEY, firm text, sector text, town text);
CREATE TABLE vacancy (vno int PRIMARY KEY, title text, firm int REFERENCES firm(id), minpay real, maxpay real, hrs int);
CREATE TABLE referral (seeker int REFERENCES seeker(sno), vacancy int REFERENCES vacancy(vno), sent text, result text);
INSERT INTO centre VALUES (1,'Bridge Street','Harlow Cross',14),(2,'Quayside','Dunmere',6);
INSERT INTO adviser VALUES (1,'Nell Faro','Senior',1),(2,'Omar Tull','Junior',2);
INSERT INTO seeker VALUES (1,'Cass Wyle',23,'Diploma',8,1),(2,'Dov Harn',51,'Degree',40,2);
INSERT INTO firm VALUES (1,'Ironleaf','Manufacturing','Dunmere'),(2,'Swiftbox','Logistics','Harlow Cross');
INSERT INTO vacancy VALUES (1,'Welder',1,24000,31000,40),(2,'Night Packer',2,15000,17000,25);
INSERT INTO referral VALUES (1,1,'2023-03-01','Offer'),(2,2,'2023-04-15','Declined');

-- ? Which job seeker has been out of work the most weeks? Give the name and age.
-- ? What are the name and age of the person unemployed for longest?
SELECT sname, age FROM seeker ORDER BY wksout DESC LIMIT 1;

-- ? Find the names of seekers whose adviser is based at the Quayside centre.
-- ? Who is looking for work through "Quayside"?
SELECT T1.sname FROM seeker AS T1 JOIN adviser AS T2 ON T1.adviser = T2.ano JOIN centre AS T3 ON T2.base = T3.cno WHERE T3.cname = 'Quayside';

-- ? What are the titles of vacancies at firms in the town of Dunmere?
-- ? List the jobs offered by companies located in Dunmere.
SELECT T1.title FROM vacancy AS T1 JOIN firm AS T2 ON T1.firm = T2.id WHERE T2.town = 'Dunmere';

-- ? What are the names of advisers at centres in the town of Dunmere?
-- ? List the advisers who work at a job centre located in Dunmere.
SELECT T1.aname FROM adviser AS T1 JOIN centre AS T2 ON T1.base = T2.cno WHERE T2.town = 'Dunmere';

-- ? Which towns have both a centre and a firm?
-- ? Show the towns where there is a job centre and also some company.
SELECT town FROM centre INTERSECT SELECT town FROM firm;

-- ? Show the number and name of the adviser whose seekers got the most Offer results.
-- ? Which adviser has the most referrals ending in an offer? List the adviser number and name.
SELECT T1.ano, T1.aname FROM adviser AS T1 JOIN seeker AS T2 ON T1.ano = T2.adviser JOIN referral AS T3 ON T2.sno = T3.seeker WHERE T3.result = 'Offer' GROUP BY T1.ano ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and qualifications of seekers who have no referral.
-- ? Who has never been referred to a job, and what qualification do they hold?
SELECT sname, qual FROM seeker WHERE sno NOT IN (SELECT seeker FROM referral);

-- ? For each sector, what is the average maximum pay of vacancies?
-- ? Show every business sector and the mean of the top pay its jobs offer.
SELECT T1.sector, avg(T2.maxpay) FROM firm AS T1 JOIN vacancy AS T2 ON T1.id = T2.firm GROUP BY T1.sector;

-- ? Give the title and the difference between max pay and min pay for vacancies of at least 35 hours.
-- ? For jobs with 35 or more hours, list the title and the gap from the highest pay to the lowest pay.
SELECT title, maxpay - minpay FROM vacancy WHERE hrs >= 35;

-- ? What are the names of the firms that Cass Wyle was referred to?
-- ? To which companies' vacancies has Cass Wyle been sent?
SELECT T1.firm FROM firm AS T1 JOIN vacancy AS T2 ON T1.id = T2.firm JOIN referral AS T3 ON T2.vno = T3.vacancy JOIN seeker AS T4 ON T3.seeker = T4.sno WHERE T4.sname = 'Cass Wyle';

-- ? How many advisers have more than 20 seekers?
-- ? Count the advisers who look after over 20 people.
SELECT count(*) FROM (SELECT adviser FROM seeker GROUP BY adviser HAVING count(*) > 20);

-- ? Find the titles of vacancies whose min pay is above the max pay of all Swiftbox vacancies.
-- ? Which jobs have a lowest pay that beats the top pay of every job at 'Swiftbox'?
SELECT title FROM vacancy WHERE minpay > (SELECT max(T1.maxpay) FROM vacancy AS T1 JOIN firm AS T2 ON T1.firm = T2.id WHERE T2.firm = 'Swiftbox');

-- ? Show the name of each centre with the number of its advisers.
-- ? For every job centre, give its name and how many advisers are based there.
SELECT T1.cname, count(*) FROM centre AS T1 JOIN adviser AS T2 ON T1.cno = T2.base GROUP BY T1.cno;

-- ? What is the average age of seekers referred to a Welder vacancy?
-- ? How old on average are the people sent for jobs as a welder?
SELECT avg(T1.age) FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker JOIN vacancy AS T3 ON T2.vacancy = T3.vno WHERE T3.title = 'Welder';

-- ? List the names of seekers with a Declined referral but no Offer.
-- ? Who has had the result "Declined" and never the result "Offer"?
SELECT T1.sname FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker WHERE T2.result = 'Declined' EXCEPT SELECT T1.sname FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker WHERE T2.result = 'Offer';

-- ? Give the vacancy number with the fewest referrals.
-- ? In the referrals, which vacancy number comes up least often?
SELECT vacancy FROM referral GROUP BY vacancy ORDER BY count(*) LIMIT 1;

-- ? What are the names and grades of advisers whose seekers average over 26 weeks out of work?
-- ? For which advisers is the mean time unemployed of their clients above 26 weeks? Show name and grade.
SELECT T1.aname, T1.grade FROM adviser AS T1 JOIN seeker AS T2 ON T1.ano = T2.adviser GROUP BY T1.ano HAVING avg(T2.wksout) > 26;

-- ? How many firms have no vacancy of more than 30 hours?
-- ? Count the companies that do not offer any job with over 30 hours.
SELECT count(*) FROM firm WHERE id NOT IN (SELECT firm FROM vacancy WHERE hrs > 30);

-- ? Show the seeker name, vacancy title and result of the latest referral.
-- ? For the referral sent most recently, who was it for, what was the job and how did it end?
SELECT T1.sname, T3.title, T2.result FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker JOIN vacancy AS T3 ON T2.vacancy = T3.vno ORDER BY T2.sent DESC LIMIT 1;

-- ? Find the names of seekers with a Degree whose adviser has the grade Junior.
-- ? Which people holding a degree are looked after by a junior adviser?
SELECT T1.sname FROM seeker AS T1 JOIN adviser AS T2 ON T1.adviser = T2.ano WHERE T1.qual = 'Degree' AND T2.grade = 'Junior';

-- ? List the names of firms in Logistics together with firms having at least 3 vacancies.
-- ? Which companies are in the logistics sector or advertise three or more jobs?
SELECT firm FROM firm WHERE sector = 'Logistics' UNION SELECT T1.firm FROM firm AS T1 JOIN vacancy AS T2 ON T1.id = T2.firm GROUP BY T1.id HAVING count(*) >= 3;

-- ? What are the name and sector of the firm with the vacancy that has the highest max pay?
-- ? Which company offers the job with the greatest top pay, and what sector is it in?
SELECT T1.firm, T1.sector FROM firm AS T1 JOIN vacancy AS T2 ON T1.id = T2.firm ORDER BY T2.maxpay DESC LIMIT 1;

-- ? Show the names of seekers younger than 25 or older than 50 who have been out of work over 6 weeks.
-- ? Among people aged under 25 or over 50, who has been unemployed for more than 6 weeks?
SELECT sname FROM seeker WHERE (age < 25 OR age > 50) AND wksout > 6;

-- ? How many referrals were made to vacancies of Ironleaf?
-- ? Count the times that somebody was sent for a job at the firm Ironleaf.
SELECT count(*) FROM referral AS T1 JOIN vacancy AS T2 ON T1.vacancy = T2.vno JOIN firm AS T3 ON T2.firm = T3.id WHERE T3.firm = 'Ironleaf';

-- ? Give the names of centres that have both Senior and Junior advisers.
-- ? Which job centres have an adviser of senior grade and one of junior grade?
SELECT T1.cname FROM centre AS T1 JOIN adviser AS T2 ON T1.cno = T2.base WHERE T2.grade = 'Senior' INTERSECT SELECT T1.cname FROM centre AS T1 JOIN adviser AS T2 ON T1.cno = T2.base WHERE T2.grade = 'Junior';

-- ? List the firm name, title and hours of vacancies with "Night" in the title.
-- ? For jobs whose title includes Night, what are the company, the title and the working hours?
SELECT T1.firm, T2.title, T2.hrs FROM firm AS T1 JOIN vacancy AS T2 ON T1.id = T2.firm WHERE T2.title LIKE '%Night%';

-- ? Who is the youngest seeker advised by Nell Faro?
-- ? Of the clients of Nell Faro, name the one with the lowest age.
SELECT T1.sname FROM seeker AS T1 JOIN adviser AS T2 ON T1.adviser = T2.ano WHERE T2.aname = 'Nell Faro' ORDER BY T1.age LIMIT 1;

-- ? What is the total number of desks in each town?
-- ? How many desks do the job centres have altogether, per town?
SELECT sum(desks), town FROM centre GROUP BY town;

-- ? Find the titles of vacancies to which no seeker with a Diploma was referred.
-- ? Which jobs have had no referral of a person whose qualification is a diploma?
SELECT title FROM vacancy WHERE vno NOT IN (SELECT T1.vacancy FROM referral AS T1 JOIN seeker AS T2 ON T1.seeker = T2.sno WHERE T2.qual = 'Diploma');

-- ? Show the names of seekers who have between 2 and 4 referrals, in alphabetical order.
-- ? Who was referred from 2 to 4 times? Sort the names ascending.
SELECT T1.sname FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker GROUP BY T1.sno HAVING count(*) BETWEEN 2 AND 4 ORDER BY T1.sname;

-- ? What are the name and town of the centre with the most seekers?
-- ? Which job centre serves the largest number of people looking for work, and where is it?
SELECT T1.cname, T1.town FROM centre AS T1 JOIN adviser AS T2 ON T1.cno = T2.base JOIN seeker AS T3 ON T2.ano = T3.adviser GROUP BY T1.cno ORDER BY count(*) DESC LIMIT 1;

-- ? List the distinct qualifications of seekers whose referral result was Offer.
-- ? What different qualifications do the people who got an offer have?
SELECT DISTINCT T1.qual FROM seeker AS T1 JOIN referral AS T2 ON T1.sno = T2.seeker WHERE T2.result = 'Offer';
