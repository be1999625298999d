CREATE TABLE ZONE (ZoneCd text PRIMARY KEY, ZoneNm text, HrlyRate real, MaxStay int);
CREATE TABLE LOT (LotNo int PRIMARY KEY, LotNm text, Addr text, ZoneCd text REFERENCES ZONE(ZoneCd), Spaces int, Levels int, Covered text);
CREATE TABLE WARDEN (BadgeNo int PRIMARY KEY, Fname text, Lname text, Age int, YrsService int);
CREATE TABLE TICKET (TktNo int PRIMARY KEY, LotNo int REFERENCES LOT(LotNo), IssuedBy int REFERENCES WARDEN(BadgeNo), Plate text, Reason text, FineAmt real, IssueDt text, Paid text);
INSERT INTO ZONE VALUES ('A','Centre',3.5,2),('B','Seafront',2,4),('C','Outskirts',0.8,12);
INSERT INTO LOT VALUES (1,'Guildhall','4 Market Street','A',420,5,'Y'),(2,'Pier Head','1 Marine Road','B',150,1,'N'),(3,'Tannery','22 Bark Street','A',90,2,'Y'),(4,'Showground','Fair Lane','C',800,1,'N');
INSERT INTO WARDEN VALUES (11,'Bea','Holloway',52,19),(12,'Kofi','Larkin',29,3),(13,'Una','Prewitt',41,8);
INSERT INTO TICKET VALUES (1,1,11,'KX41','Overstay',40,'2024-04-02','Y'),(2,2,12,'LM77','No permit',70,'2024-04-09','N'),(3,1,12,'KX41','Obstruction',90,'2024-05-17','N'),(4,3,11,'PD02','Overstay',40,'2024-06-01','Y');

-- ? List the address, spaces and name of all lots.
-- ? Where is each parking place, how many can it fit, and what is its name?
SELECT Addr, Spaces, LotNm FROM LOT;

-- ? Which plates appear on more than one ticket?
-- ? Find the registrations that have been fined more than 1 time.
SELECT Plate FROM TICKET GROUP BY Plate HAVING count(*) > 1;

-- ? What is the hourly rate of the zone of the lot named Pier Head?
-- ? How much does an hour cost at Pier Head?
SELECT T1.HrlyRate FROM ZONE AS T1 JOIN LOT AS T2 ON T1.ZoneCd = T2.ZoneCd WHERE T2.LotNm = 'Pier Head';

-- ? Give the total fine amount of tickets that are not paid.
-- ? How much is still owed in unpaid penalties?
SELECT sum(FineAmt) FROM TICKET WHERE Paid = 'N';

-- ? Show the first and last names of wardens who have issued no tickets.
-- ? Which attendants have never fined anybody? Give full names.
SELECT Fname, Lname FROM WARDEN WHERE BadgeNo NOT IN (SELECT IssuedBy FROM TICKET);

-- ? What is the last name of the warden with the most years of service?
-- ? Give the surname of the longest-serving attendant.
SELECT Lname FROM WARDEN ORDER BY YrsService DESC LIMIT 1;

-- ? Show each zone name and the total spaces of its lots.
-- ? By area name, how many bays are there?
SELECT T1.ZoneNm, sum(T2.Spaces) FROM ZONE AS T1 JOIN LOT AS T2 ON T1.ZoneCd = T2.ZoneCd GROUP BY T1.ZoneCd;

-- ? Which plates have tickets for both Overstay and Obstruction?
-- ? Find registrations fined for an overstay and also for obstruction.
SELECT Plate FROM TICKET WHERE Reason = 'Overstay' INTERSECT SELECT Plate FROM TICKET WHERE Reason = 'Obstruction';

-- ? Count the tickets issued in lots of the zone named Centre.
-- ? How many penalties were handed out in the Centre?
SELECT count(*) FROM TICKET AS T1 JOIN LOT AS T2 ON T1.LotNo = T2.LotNo JOIN ZONE AS T3 ON T2.ZoneCd = T3.ZoneCd WHERE T3.ZoneNm = 'Centre';

-- ? What is the max stay in the Seafront zone?
-- ? For how long at most may I park in the Seafront area?
SELECT MaxStay FROM ZONE WHERE ZoneNm = 'Seafront';

-- ? Give the most frequent ticket reason and its count.
-- ? What are people most often fined for, and how many times has it happened?
SELECT Reason, count(*) FROM TICKET GROUP BY Reason ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of lots with fewer spaces than the average.
-- ? Which parking places have a below-average number of bays?
SELECT LotNm FROM LOT WHERE Spaces < (SELECT avg(Spaces) FROM LOT);

-- ? Return the badge number and first name of the warden who issued the most tickets.
-- ? Who hands out the most penalties? Show the badge and given name.
SELECT T1.BadgeNo, T1.Fname FROM WARDEN AS T1 JOIN TICKET AS T2 ON T1.BadgeNo = T2.IssuedBy GROUP BY T1.BadgeNo ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of covered lots with more than 2 levels.
-- ? Which parking places are under cover and have over 2 storeys?
SELECT LotNm FROM LOT WHERE Covered = 'Y' AND Levels > 2;

-- ? Show the numbers of lots with no ticket for the reason Overstay.
-- ? Where has nobody been fined for an overstay? Give lot numbers.
SELECT LotNo FROM LOT EXCEPT SELECT LotNo FROM TICKET WHERE Reason = 'Overstay';

-- ? What are the plate and reason of tickets issued by wardens under age 30?
-- ? For penalties written by attendants younger than 30, give the registration and the offence.
SELECT T1.Plate, T1.Reason FROM TICKET AS T1 JOIN WARDEN AS T2 ON T1.IssuedBy = T2.BadgeNo WHERE T2.Age < 30;

-- ? For each reason, what is the average fine amount?
-- ? List the offences with how much each costs on average.
SELECT Reason, avg(FineAmt) FROM TICKET GROUP BY Reason;

-- ? How many lots have an address containing Street?
-- ? Count the parking places with "Street" somewhere in the address.
SELECT count(*) FROM LOT WHERE Addr LIKE '%Street%';

-- ? Which zone names have an hourly rate lower than that of the Seafront zone?
-- ? In what areas is parking cheaper than in Seafront?
SELECT ZoneNm FROM ZONE WHERE HrlyRate < (SELECT HrlyRate FROM ZONE WHERE ZoneNm = 'Seafront');

-- ? List the distinct lot names where the warden with last name Holloway issued tickets.
-- ? At which different sites has Holloway fined people?
SELECT DISTINCT T1.LotNm FROM LOT AS T1 JOIN TICKET AS T2 ON T1.LotNo = T2.LotNo JOIN WARDEN AS T3 ON T2.IssuedBy = T3.BadgeNo WHERE T3.Lname = 'Holloway';

-- ? Show the plate and fine amount of the ticket with the latest issue date.
-- ? Which registration was fined most recently, and how much?
SELECT Plate, FineAmt FROM TICKET ORDER BY IssueDt DESC LIMIT 1;

-- ? Find the last names of wardens older than 50 or who issued a ticket with a fine above 80.
-- ? Surnames of attendants who are over 50 years old or have fined someone more than 80.
SELECT Lname FROM WARDEN WHERE Age > 50 UNION SELECT T1.Lname FROM WARDEN AS T1 JOIN TICKET AS T2 ON T1.BadgeNo = T2.IssuedBy WHERE T2.FineAmt > 80;

-- ? Give the number of paid tickets for each lot number.
-- ? How many penalties have been settled, per lot number?
SELECT count(*), LotNo FROM TICKET WHERE Paid = 'Y' GROUP BY LotNo;

-- ? Which lot names have a total fine amount of at least 100?
-- ? Name the sites where penalties add up to 100 or more.
SELECT T1.LotNm FROM LOT AS T1 JOIN TICKET AS T2 ON T1.LotNo = T2.LotNo GROUP BY T1.LotNo HAVING sum(T2.FineAmt) >= 100;

-- ? What is the total number of spaces in lots that have no tickets?
-- ? How many bays are at sites where no one was ever fined?
SELECT sum(Spaces) FROM LOT WHERE LotNo NOT IN (SELECT LotNo FROM TICKET);

-- ? Give the average age and the maximum years of service of wardens.
-- ? How old are attendants on average, and what is the longest any has been in the job?
SELECT avg(Age), max(YrsService) FROM WARDEN;

-- ? Show the name and address of lots in zones with a max stay of at least 4.
-- ? Where can I park for 4 hours or longer? Give the site name and address.
SELECT T1.LotNm, T1.Addr FROM LOT AS T1 JOIN ZONE AS T2 ON T1.ZoneCd = T2.ZoneCd WHERE T2.MaxStay >= 4;

-- ? List the issue date, fine amount, plate and reason of each ticket.
-- ? For every penalty: when, how much, which registration, and why?
SELECT IssueDt, FineAmt, Plate, Reason FROM TICKET;

-- ? Which zone codes have exactly 1 lot?
-- ? Give the codes of areas with just one parking place.
SELECT ZoneCd FROM LOT GROUP BY ZoneCd HAVING count(*) = 1;

-- ? Find the names of zones that have covered lots but no lot with under 100 spaces.
-- ? Which areas offer covered parking and have no site smaller than 100 bays?
SELECT T1.ZoneNm FROM ZONE AS T1 JOIN LOT AS T2 ON T1.ZoneCd = T2.ZoneCd WHERE T2.Covered = 'Y' EXCEPT SELECT T1.ZoneNm FROM ZONE AS T1 JOIN LOT AS T2 ON T1.ZoneCd = T2.ZoneCd WHERE T2.Spaces < 100;

-- ? Show the ticket numbers whose fine amount exceeds that of every paid ticket.
-- ? Which penalties are bigger than all those already paid? List their numbers.
SELECT TktNo FROM TICKET WHERE FineAmt > (SELECT max(FineAmt) FROM TICKET WHERE Paid = 'Y');

-- ? What is the name of the lot in the zone with the lowest hourly rate?
-- ? Which site is the cheapest to park at?
SELECT T1.LotNm FROM LOT AS T1 JOIN ZONE AS T2 ON T1.ZoneCd = T2.ZoneCd ORDER BY T2.HrlyRate LIMIT 1;
